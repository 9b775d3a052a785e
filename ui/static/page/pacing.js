// Around the end of a vote, Next takes only a press that comes after a pause. So the rest of a double
// click, or of a held key, does nothing. Python marks such a Next by the hint that stands before it.

const PAUSE_MILLISECONDS = 1000;

const guard = { shown: "", until: 0, timer: null };
const guarded = () => document.querySelector("#too-quick + #next");

// After each run. A button whose meaning has just changed waits until that can have been read.
export function pace() {
  const shown = guarded()?.dataset.act ?? "";
  if (shown !== guard.shown) pause();
  guard.shown = shown;
  mark();
}

export function isTooQuick(button, held = false) {
  if (button !== guarded()) return false;
  const early = held || performance.now() < guard.until;
  pause();
  document.body.classList.toggle("too-quick", early);
  return early;
}

function pause() {
  guard.until = performance.now() + PAUSE_MILLISECONDS;
  clearTimeout(guard.timer);
  guard.timer = setTimeout(() => {
    guard.until = 0;
    document.body.classList.remove("too-quick");
    mark();
  }, PAUSE_MILLISECONDS);
  mark();
}

function mark() {
  const button = document.querySelector("#next");
  if (button) button.ariaDisabled = button === guarded() && guard.until ? "true" : null;
}

addEventListener("click", (event) => isTooQuick(event.target, event.detail > 1) && event.stopPropagation(), true);
