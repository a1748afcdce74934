// What is wrong with the page as it now stands, one sentence for each fault.
async (rules) => {
  const all = (root) => [...root.querySelectorAll("*")].flatMap((part) => [part, ...(part.shadowRoot ? all(part.shadowRoot) : [])]);
  const named = (part) => (part.ariaLabel || part.textContent || part.outerHTML).trim().slice(0, 50);
  const faults = [];

  // A link in a sentence is as tall as its line. A field or a switch is tapped by the box around it.
  const TARGETS = "button, a[href], summary, input, textarea, [role=button], [role=tab]";
  for (const target of all(document).filter((part) => part.matches(TARGETS))) {
    const box = target.closest("label, [data-testid=stTextInputRootElement], [data-testid=stNumberInputContainer]");
    const { width, height } = (target.matches("input") && box ? box : target).getBoundingClientRect();
    const inline = target.matches("p a, li a") && getComputedStyle(target).display === "inline";
    const shown = width > 1 && target.checkVisibility({ visibilityProperty: true });
    if (shown && !inline && Math.min(width, height) < 43.5) {
      faults.push(`“${named(target)}” is ${Math.round(width)}×${Math.round(height)} px.`);
    }
  }

  for (const chart of document.querySelectorAll(".js-plotly-plot")) {
    if (chart.layout.dragmode !== false || chart._context.scrollZoom) faults.push("A chart would trap the scroll.");
    if (!chart.closest("[aria-label]")) faults.push("A chart has no words.");
  }

  const standard = axe.getRules(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).filter((rule) => !/experimental|deprecated/.test(rule.tags));
  // It can't judge the colours in a drawing, and takes long to find that out.
  const context = { include: ["body"], exclude: [".js-plotly-plot svg", { fromShadowDom: ["[data-testid=stBidiComponentIsolated]", "svg .over"] }] };
  const options = { resultTypes: ["violations"], runOnly: rules ?? standard.map((rule) => rule.ruleId), preload: false };
  for (const { id, impact, nodes } of (await axe.run(context, options)).violations) {
    if (!["serious", "critical"].includes(impact)) continue;
    faults.push(...nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary.split("\n")[1]}`));
  }
  return [...new Set(faults)];
}
