const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(space) {
  const box = space.getBBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

// The nearest space that way, counting distance off the line double.
function towards(root, from, [across, down]) {
  const [x, y] = centre(from);
  const ahead = [...root.querySelectorAll("[role=button]")].map((space) => {
    const [dx, dy] = [centre(space)[0] - x, centre(space)[1] - y];
    const along = dx * across + dy * down;
    return { space, along, cost: along + 2 * Math.abs(dx * down + dy * across) };
  });
  return ahead.filter(({ along }) => along > 15).sort((a, b) => a.cost - b.cost)[0]?.space;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  const spaceAt = (event) => event.target.closest("[role=button]");
  const point = (space) => root.querySelector(".cursor")?.setAttribute("href", space ? `#${space.dataset.space}` : "");

  if (root.drawn !== data.svg) {
    const focused = root.querySelector(":focus-visible")?.dataset.space;
    root.innerHTML = root.drawn = data.svg; // drawn by the server from ids and numbers, never from users' text
    const again = root.querySelector(`[data-space="${focused}"]`);
    again?.focus({ preventScroll: true });
    point(again);
  }
  root.onclick = (event) => spaceAt(event) && setTriggerValue("tap", spaceAt(event).dataset.space);
  root.onkeydown = (event) => {
    const space = spaceAt(event);
    if (!space) return;
    if (event.key in ARROWS) towards(root, space, ARROWS[event.key])?.focus();
    else if (event.key === "Enter" || event.key === " ") setTriggerValue("tap", space.dataset.space);
    else return;
    event.preventDefault();
  };
  if (!root.listening) {
    root.listening = true;
    root.addEventListener("focusin", (event) => point(event.target.matches(":focus-visible") && spaceAt(event)));
    root.addEventListener("focusout", () => point(null));
  }
}
