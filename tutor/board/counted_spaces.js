// A space that counts, such as where Units Migrate from, has an unseen counting button, which loses no tap.
const DOUBLE_TAP_MS = 350;
let last = {};

function passOn(event) {
  const space = event.composedPath().find((part) => part.dataset?.space)?.dataset.space;
  const counter = space && document.querySelector(`[class*="st-key-counted-"][class*="-${space}-"] button`);
  // One tap too many must not answer the next question.
  const tooMany = space && space === last.space && event.timeStamp - last.time < DOUBLE_TAP_MS;
  if (!counter && !tooMany) return;
  event.stopPropagation();
  last = { space, time: event.timeStamp };
  counter?.click();
}

export default function () {
  // It stays for as long as the tab does, since the last of a run of taps may come after its question has gone.
  if (!window.tutorCountsSpaces) addEventListener("click", passOn, true);
  window.tutorCountsSpaces = true;
}
