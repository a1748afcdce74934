// The words that a box cuts short or that run off the screen. Only code may scroll sideways.
() => {
  const faults = new Set();
  const parentOf = (part) => part.parentElement ?? part.getRootNode().host;

  function isCut(words, line) {
    for (let box = parentOf(words); box; box = parentOf(box)) {
      const { overflowX, clipPath } = getComputedStyle(box);
      if (box.matches("pre") || clipPath !== "none") return false;
      if (overflowX === "visible") continue;
      const { left, right, width } = box.getBoundingClientRect();
      if (width <= 1) return false; // for screen readers alone
      if (line.left < left - 1 || line.right > right + 1) return true;
    }
    return false;
  }

  function search(part) {
    if (part.nodeType === Node.TEXT_NODE && part.data.trim()) {
      const range = new Range();
      range.selectNode(part);
      const line = range.getBoundingClientRect();
      const shown = line.width && parentOf(part).checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (shown && isCut(part, line)) faults.add(`“${part.data.trim().slice(0, 40)}” is cut off.`);
    } else if (!part.matches?.("svg, style")) {
      [...part.childNodes, ...(part.shadowRoot?.childNodes ?? [])].forEach(search);
    }
  }

  search(document.body);
  return [...faults];
}
