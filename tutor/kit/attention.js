// Draws the reader's attention, once: to the top of the page, to an element, or into a box that has just appeared.
const SETTLE_MS = 150; // for a map in the container to take its height

export default function ({ parentElement, data }) {
  const root = parentElement.querySelector(".root");
  if (root.done) return;
  root.done = true;
  const focus = (tries) => {
    const box = document.querySelector(data.focus);
    if (box) box.focus({ preventScroll: true });
    else if (tries) setTimeout(focus, 50, tries - 1);
  };
  if (data.focus) focus(20);
  else if (data.show) setTimeout(() => document.querySelector(data.show)?.scrollIntoView({ block: "nearest" }), SETTLE_MS);
  else document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}
