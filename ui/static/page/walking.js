// Starts each new scene at its top, and lets a presenter's keys press Back and Next. Streamlit's
// own shortcuts fall silent as soon as any control has the focus, the Present switch included.

const BUTTONS = { PageUp: "back", PageDown: "next", ArrowLeft: "back", ArrowRight: "next" };
const USES_ARROWS = "input:not([type=checkbox]), textarea, [role=slider], .point";

export function arrive(data, beforeLeaving) {
  if (!window.walking) listen(beforeLeaving);
  if (data.place !== window.walking?.place) document.querySelector(".stMain")?.scrollTo(0, 0);
  window.walking = data;
}

function listen(beforeLeaving) {
  let tabbing = false; // a control keeps its arrow keys only if the keyboard led to it
  addEventListener("pointerdown", () => (tabbing = false), true);
  addEventListener(
    "keydown",
    (event) => {
      tabbing ||= event.key === "Tab";
      const [focused] = event.composedPath();
      const taken = tabbing && event.key.startsWith("Arrow") && focused.matches?.(USES_ARROWS);
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!window.walking.presenting || !(event.key in BUTTONS) || taken || modified) return;
      event.preventDefault();
      event.stopPropagation();
      beforeLeaving();
      document.getElementById(BUTTONS[event.key])?.click();
    },
    true,
  );
}
