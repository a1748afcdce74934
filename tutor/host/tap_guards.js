const DOUBLE_TAP_MS = 350;
// What answers a question and so brings up the next. Counters, dice to turn and Undo may be tapped in a rush.
const ANSWERS = `[data-space], [class*="st-key-options-"] button, [class*="st-key-table-example-"] button,
  [class*="st-key-table-"] [data-testid="stBaseButton-primary"]`;

// The next question can be drawn between the two halves of a double tap, so the spot is covered for a moment.
function cover(event) {
  if (!event.detail || !event.composedPath().some((part) => part.matches?.(ANSWERS))) return;
  const lid = document.body.appendChild(document.createElement("div"));
  lid.className = "tap-lid";
  Object.assign(lid.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  lid.onclick = lid.onmousedown = (second) => second.preventDefault();
  setTimeout(() => lid.remove(), DOUBLE_TAP_MS);
}

export default function ({ setTriggerValue }) {
  // After a long sleep or a server restart, Streamlit reconnects but waits for a tap, which it then drops.
  // Asking for a run at once rebuilds the page from its link and storage before the reader touches anything.
  const app = document.querySelector('[data-testid="stApp"]');
  const watcher = new MutationObserver(() => {
    if (app.dataset.testConnectionState === "CONNECTED") setTriggerValue("back", Date.now());
  });
  if (app) watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
  document.addEventListener("click", cover, true);
  return () => {
    watcher.disconnect();
    document.removeEventListener("click", cover, true);
  };
}
