// Puts the cursor in a box that has just appeared, once, so that typing can start without another tap.
export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".root");
  if (root.dataset.done) return;
  root.dataset.done = "yes";
  let tries = 20;
  const focus = () => {
    const box = document.querySelector(data.selector);
    if (box) box.focus({ preventScroll: true });
    else if (tries--) setTimeout(focus, 50);
  };
  focus();
}
