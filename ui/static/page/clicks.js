// Reports the clicks on our own controls, through the component that link.py puts on every page.

let component, waiting, pressed;

export function attach(latest) {
  component = latest;
  if (waiting) wake();
}

// Asks for a run. As a trigger, it would take the place of a click that is still waiting.
export function wake() {
  waiting = !component;
  component?.setStateValue("wake", Math.random());
}

// Streamlit sends a report from a timer, and Chromium holds timers back until it has painted the
// click. Without the timer, the server works in the meantime.
function report(event, value) {
  const { setTimeout } = window;
  window.setTimeout = (send) => queueMicrotask(send);
  try {
    component?.setTriggerValue(event, value);
  } finally {
    window.setTimeout = setTimeout;
  }
}

// A run may replace the HTML that a control stands in. Its successor gets the focus back at once,
// since a key that was pressed in between would be lost.
const replaced = new MutationObserver(refocus);

function remember(control) {
  pressed = { box: control.closest(".stHtml"), label: wording(control) };
  replaced.disconnect();
  if (pressed.box) replaced.observe(pressed.box, { childList: true });
}

const wording = (control) => control.textContent.replace(/ [↓↑]$/, ""); // less a heading's order

function refocus() {
  const controls = [...(pressed?.box?.querySelectorAll("a, button, select") ?? [])];
  const successor = controls.find((control) => wording(control) === pressed.label);
  if (document.activeElement === document.body) successor?.focus({ preventScroll: true });
}

addEventListener("pointerdown", () => (pressed = null), true);

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[data-go]");
  if (!link || !component || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember(link);
  report("go", link.dataset.go);
});

addEventListener("change", ({ target }) => {
  if (!target.matches("select[data-list]")) return;
  remember(target);
  report("choice", `${target.dataset.list} ${target.value}`);
});

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button.plain");
  if (!button) return;
  remember(button);
  if ("act" in button.dataset) report("act", button.dataset.act);
});
