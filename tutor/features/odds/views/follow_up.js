// Used in pairs. One says when its `data.shown` changes; after a pause, the other reruns its own fragment.
const EVENT = "tutor-follow-up";
const PAUSE_MS = 180;

export default function ({ data, parentElement, setTriggerValue }) {
  const box = parentElement.querySelector("div");
  if ("shown" in data) {
    if (box.shown !== undefined && box.shown !== data.shown) dispatchEvent(new Event(EVENT));
    box.shown = data.shown;
    return;
  }
  box.follow = () => setTriggerValue("followed", true);
  if (!box.listener) {
    box.listener = () => {
      clearTimeout(box.timer);
      if (!box.isConnected) removeEventListener(EVENT, box.listener);
      box.timer = setTimeout(() => box.isConnected && box.follow(), PAUSE_MS);
    };
    addEventListener(EVENT, box.listener);
  }
}
