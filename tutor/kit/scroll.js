const SETTLE_MS = 150; // for a map in the container to take its height

export default function ({ parentElement, data }) {
  const root = parentElement.querySelector(".root");
  if (root.scrolled) return;
  root.scrolled = true;
  if (data.selector) setTimeout(() => document.querySelector(data.selector)?.scrollIntoView({ block: "nearest" }), SETTLE_MS);
  else document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}
