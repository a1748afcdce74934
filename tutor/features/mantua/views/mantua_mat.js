const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 };

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  root.role = "group";
  root.ariaLabel = "The battle mat";
  data.spaces.forEach((space, index) => {
    // The buttons last from tap to tap, so that the keyboard keeps its place.
    const button = root.children[index] ?? root.appendChild(document.createElement("button"));
    const name = element("span", "name", space.id);
    name.append(element("b", "", space.note));
    const column = element("span", `column ${space.side}`);
    column.append(...space.units.map((level) => element("span", level ? "unit" : "unit hidden", level ? `L${level}` : "?")));
    button.replaceChildren(name, column);
    button.className = space.look;
    button.dataset.space = space.id;
    button.ariaLabel = space.words;
    button.onclick = () => setTriggerValue("tap", { space: space.id, stamp: data.stamp });
    button.onkeydown = (event) => {
      if (!(event.key in STEPS)) return;
      root.children[index + STEPS[event.key]]?.focus();
      event.preventDefault();
    };
  });
}
