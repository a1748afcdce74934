// An iPhone raises its keyboard only for a focus() inside the tap, and the top bar's search box comes later, from
// the server. So a stand-in takes the focus at once, and hands the box whatever was typed meanwhile.
{
  const standIn = (popover) => {
    const box = Object.assign(document.createElement("input"), { type: "search", ariaLabel: "Search", tabIndex: -1 });
    box.style = "position: fixed; top: 0; width: 1px; height: 1px; opacity: 0; font-size: 16px"; // smaller would zoom
    const handOver = () => box.value && document.execCommand("insertText", false, box.value);
    box.onblur = (event) => {
      event.relatedTarget?.addEventListener("focus", handOver, { once: true });
      setTimeout(() => box.remove());
    };
    return popover.appendChild(box);
  };
  // By the time that a click has risen to the window, its popover is open.
  addEventListener("click", (event) => {
    const popover = document.querySelector('[data-testid="stPopoverBody"]');
    if (!popover || !event.target.closest?.('.st-key-bar-search button[aria-expanded="true"]')) return;
    (popover.querySelector('input[type="search"]') ?? standIn(popover)).focus({ preventScroll: true });
  });
}
