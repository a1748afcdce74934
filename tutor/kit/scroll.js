export default function ({ parentElement }) {
  const root = parentElement.querySelector(".root");
  if (!root.scrolled) document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
  root.scrolled = true;
}
