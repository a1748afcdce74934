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

const MAP = [0, 0, 366, 430];
const LEGIBLE = 0.78; // pixels to a unit of the map; any smaller, and it offers to enlarge itself
const FRAME = `<div class="frame"><div class="window"></div><button class="zoom" type="button" hidden>
  <svg viewBox="0 0 32 32" aria-hidden="true"><circle cx="14.5" cy="14.5" r="6.5"/><path d="M19.5 19.5 24 24M12 14.5h5"/>
  <path class="plus" d="M14.5 12v5"/></svg></button></div>`;

// Widen a view to the frame's shape, keeping it on the map as far as it will go.
function widened([x, y, width, height], shape) {
  const along = (start, length, wanted, whole) =>
    wanted > whole ? (whole - wanted) / 2 : Math.min(Math.max(0, start + (length - wanted) / 2), whole - wanted);
  const [wide, tall] = [Math.max(width, height * shape), Math.max(height, width / shape)];
  return [along(x, width, wide, MAP[2]), along(y, height, tall, MAP[3]), wide, tall];
}

// The button swaps a zoomed map for the whole one, and a small whole one for one that scrolls.
function fit(root) {
  const [frame, art, button] = [".frame", ".art", ".zoom"].map((part) => root.querySelector(part));
  const zoomed = String(root.view) !== String(MAP);
  const whole = zoomed && root.swapped;
  const view = whole ? MAP : root.view;
  frame.style.setProperty("--shape", view === MAP || !zoomed ? MAP[2] / MAP[3] : Math.max(view[2] / view[3], 1));
  const { clientWidth: width, clientHeight: height } = frame;
  if (!width || !height) return;
  const scale = Math.min(width / view[2], height / view[3]);
  const cramped = !zoomed && scale < LEGIBLE && width / MAP[2] > scale * 1.15;
  const enlarged = cramped && root.swapped;
  art.setAttribute("viewBox", (enlarged ? MAP : widened(view, width / height)).join(" "));
  frame.classList.toggle("whole", whole);
  frame.classList.toggle("enlarged", enlarged);
  frame.classList.toggle("small", scale < LEGIBLE && !enlarged);
  const closer = zoomed ? whole : !enlarged;
  button.hidden = !cramped && !(zoomed && (whole || scale > 1.05 * Math.min(width / MAP[2], height / MAP[3])));
  button.classList.toggle("closer", closer);
  button.title = button.ariaLabel = closer ? "Zoom in" : "Show the whole map";
}

function inView(root, space) {
  const [[x, y], view] = [centre(space), root.querySelector(".art").viewBox.baseVal];
  return x > view.x && x < view.x + view.width && y > view.y && y < view.y + view.height;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  const spaceAt = (event) => event.target.closest("[role=button]");
  const point = (space) => root.querySelector(".cursor")?.setAttribute("href", space ? `#${space.dataset.space}` : "");

  const swap = (swapped) => {
    root.swapped = swapped;
    fit(root);
  };

  if (data.legend) {
    root.innerHTML = data.legend;
    return;
  }
  if (!root.drawn) {
    root.innerHTML = FRAME;
    root.querySelector(".zoom").onclick = () => swap(!root.swapped);
    new ResizeObserver(() => requestAnimationFrame(() => fit(root))).observe(root.firstChild);
    root.addEventListener("focusout", () => point(null));
    root.addEventListener("focusin", (event) => {
      const space = event.target.matches(":focus-visible") && spaceAt(event);
      if (space && !inView(root, space)) swap(true);
      point(space);
    });
  }
  const frame = root.firstChild;
  frame.classList.toggle("sized", Boolean(data.height));
  frame.style.setProperty("--height", data.height ?? "auto");
  if (root.drawn !== data.svg) {
    const focused = root.querySelector(":focus-visible")?.dataset.space;
    root.querySelector(".window").innerHTML = root.drawn = data.svg; // the server has escaped its labels
    const view = root.querySelector(".art").getAttribute("viewBox").split(" ").map(Number);
    if (String(view) !== String(root.view)) root.swapped = false;
    root.view = view;
    frame.classList.toggle("fresh", data.news !== root.news); // the same changes move only once
    root.news = data.news;
    fit(root);
    root.querySelector(`[data-space="${focused}"]`)?.focus({ preventScroll: true });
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
}
