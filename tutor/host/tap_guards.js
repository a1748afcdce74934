const DOUBLE_TAP_MS = 350;
const PATIENCE_MS = 5000; // for a run to start, on poor Wi-Fi
// Every tap on these counts, however quick.
const COUNTERS = ':is([class*="st-key-stepper-"], [class*="st-key-counting-"]) .stButton button';
// These answer a question, and the next question may offer the very same button.
const ANSWERS = `[data-space], [class*="st-key-options-"] button, [class*="st-key-table-example-"] button,
  [class*="st-key-table-"] [data-testid="stBaseButton-primary"]`;
const BUTTONS = `${ANSWERS}, .stButton button, .stPageLink a, a.in-app`;

const app = () => document.querySelector('[data-testid="stApp"]');
const keyOf = (button) => button.closest(".stElementContainer")?.className.match(/st-key-\S+/)?.[0];
const nameOf = (button) => ({ key: keyOf(button), label: button.textContent });

// Streamlit merges the taps that come during a run. So a counter's taps wait here, and go one to a run.
const waiting = [];
let busy = false;
let timer;

function count(event, button) {
  if (busy) {
    event.stopPropagation();
    waiting.push(nameOf(button));
    return;
  }
  busy = true;
  timer = setTimeout(() => app().dataset.testScriptState === "running" || release(), PATIENCE_MS);
}

function release() {
  clearTimeout(timer);
  busy = false;
  while (!busy && waiting.length) {
    const { key, label } = waiting.shift();
    const counters = [...document.querySelectorAll(COUNTERS)];
    const alike = counters.filter((button) => button.textContent === label);
    // A key may change with each answer, and a label may hold the count.
    (counters.find((button) => key && keyOf(button) === key) ?? (alike.length === 1 ? alike[0] : null))?.click();
  }
}

// The next screen can be drawn between the two halves of a double tap, so the spot is covered for a moment.
// The lid passes a tap on only to the button that was there before.
function cover(event, button) {
  const { key, label } = nameOf(button);
  const answers = button.matches(ANSWERS) && !button.matches(COUNTERS);
  const box = button.matches("[data-space]")
    ? { left: event.clientX - 28, top: event.clientY - 28, width: 56, height: 56 }
    : button.getBoundingClientRect();
  const lid = document.body.appendChild(document.createElement("div"));
  lid.className = "tap-lid";
  for (const side of ["left", "top", "width", "height"]) lid.style[side] = `${box[side]}px`;
  lid.onmousedown = (second) => second.preventDefault();
  lid.onclick = (second) => {
    const under = document.elementsFromPoint(second.clientX, second.clientY).find((part) => part.matches("button"));
    if (!answers && under && keyOf(under) === key && under.textContent === label) under.click();
  };
  setTimeout(() => lid.remove(), DOUBLE_TAP_MS);
}

function guard(event) {
  const button = event.composedPath().find((part) => part.matches?.(BUTTONS));
  if (button?.matches(COUNTERS)) count(event, button);
  else if (button && event.detail) cover(event, button);
}

export default function ({ setTriggerValue }) {
  const watcher = new MutationObserver((changes) => {
    const { testConnectionState, testScriptState } = app().dataset;
    // After a long sleep or a server restart, Streamlit reconnects but waits for a tap, which it then drops.
    // Asking for a run at once rebuilds the page from its link and storage before the reader touches anything.
    const reconnected = changes.some((change) => change.attributeName === "data-test-connection-state");
    if (reconnected && testConnectionState === "CONNECTED") setTriggerValue("back", Date.now());
    else if (busy && testScriptState === "notRunning") release();
  });
  if (app()) watcher.observe(app(), { attributeFilter: ["data-test-connection-state", "data-test-script-state"] });
  document.addEventListener("click", guard, true);
  return () => {
    watcher.disconnect();
    document.removeEventListener("click", guard, true);
  };
}
