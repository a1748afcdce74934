// Tells the server once `data` has changed and then stood still for a moment.
const PAUSE_MS = 180;

export default function ({ data, parentElement, setTriggerValue }) {
  const box = parentElement.querySelector("div");
  if (box.shown !== undefined && box.shown !== data) {
    clearTimeout(box.timer);
    box.timer = setTimeout(() => box.isConnected && setTriggerValue("shown", true), PAUSE_MS);
  }
  box.shown = data;
}
