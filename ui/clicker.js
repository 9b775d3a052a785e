// A presenter's keys press Back and Next. Streamlit's own shortcuts fall silent as soon as any
// control has the focus, the Present switch included.

const BUTTONS = { PageUp: "back", PageDown: "next", ArrowLeft: "back", ArrowRight: "next" };
const USES_ARROWS = "input:not([type=checkbox]), textarea, [role=slider], .point";

export default function () {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let tabbing = false; // a control keeps its arrow keys only if the keyboard led to it

  addEventListener("pointerdown", () => (tabbing = false), options);
  addEventListener(
    "keydown",
    (event) => {
      tabbing ||= event.key === "Tab";
      const [focused] = event.composedPath();
      const taken = tabbing && event.key.startsWith("Arrow") && focused.matches?.(USES_ARROWS);
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!(event.key in BUTTONS) || taken || modified) return;
      event.preventDefault();
      event.stopPropagation();
      document.querySelector(`.st-key-${BUTTONS[event.key]} button`).click();
    },
    options,
  );
  return () => listening.abort();
}
