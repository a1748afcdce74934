function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".root");
  root.pending = (root.pending ?? []).filter((edit) => edit.number > data.confirmed);
  const valueOf = (field) => root.pending.findLast((edit) => edit.id === field.id)?.value ?? field.value;
  const counters = data.columns.flat().filter((field) => !field.words.length);
  const fields = new Map([...data.switches, ...data.columns.flat()].map((field) => [field.id, field]));

  // The buttons outlive this call, so they reach the newest data through the root.
  root.change = (ids, to) => {
    for (const field of ids.map((id) => fields.get(id))) {
      const value = Math.max(0, Math.min(field.most, to(valueOf(field))));
      if (value === valueOf(field)) continue;
      root.number = Math.max(root.number ?? 0, data.confirmed) + 1;
      root.pending.push({ number: root.number, id: field.id, value });
    }
    if (root.pending.length) setTriggerValue("edits", [...root.pending]);
    refresh();
  };

  function button(className, ariaLabel, ids, to, ...children) {
    return make("button", { type: "button", className, ariaLabel, onclick: () => root.change(ids, to) }, ...children);
  }

  function control({ id, label, icon, words, whose }) {
    const name = `${whose} ${label}`.trim();
    const buttons = words.length
      ? words.map((word, value) => button("word", null, [id], () => value, word))
      : [
          button("less", `${name}: less`, [id], (value) => value - 1, "−"),
          make("output", { ariaLabel: name }, icon && make("img", { src: icon, alt: "" }), make("b", {})),
          button("more", `${name}: more`, [id], (value) => value + 1, "+"),
        ];
    const group = make("div", { className: words.length ? "words" : "counter", role: "group", ariaLabel: name }, ...buttons);
    group.dataset.field = id;
    return group;
  }

  function build() {
    const clear = data.clear && button("clear", null, counters.map((field) => field.id), () => 0, "Clear");
    const head = data.title && make("header", {}, make("strong", {}, data.title), ...data.switches.map(control), clear);
    const columns = data.columns.map((column, index) =>
      make("div", {}, data.headings[index] && make("strong", {}, data.headings[index]),
        ...column.flatMap((field) => [make("small", { ariaHidden: "true" }, field.label), control(field)])));
    root.replaceChildren(...[head, make("div", { className: "columns" }, ...columns)].filter(Boolean));
  }

  function refresh() {
    for (const group of root.querySelectorAll("[data-field]")) {
      const field = fields.get(group.dataset.field);
      const value = valueOf(field);
      if (field.words.length) {
        [...group.children].forEach((word, index) => (word.ariaPressed = index === value));
        continue;
      }
      const [less, output, more] = group.children;
      if (output.lastChild.textContent !== `${value}`) output.lastChild.textContent = value;
      group.classList.toggle("none", !value);
      less.ariaDisabled = value <= 0;
      more.ariaDisabled = value >= field.most;
    }
  }

  // Rebuilt only for other fields: a button replaced under a finger would drop the tap.
  const layout = [data.title, ...fields.keys()].join();
  if (root.layout !== layout) build();
  root.layout = layout;
  refresh();
}
