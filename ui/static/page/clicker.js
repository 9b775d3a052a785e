// Lets a presenter's keys press Back and Next. Streamlit's own shortcuts fall silent as soon as any
// control has the focus.

import { isTooQuick } from "./pacing.js";

const CLICKER = { PageUp: "back", PageDown: "next", ArrowLeft: "back", ArrowRight: "next" };
const USES_ARROWS = "input, select, textarea, [role=slider], .point";

let tabbing = false; // a control keeps its arrow keys only if the keyboard led to it

export function listenToClicker() {
  addEventListener("pointerdown", () => (tabbing = false), true);
  addEventListener("keydown", onClickerKey, true);
}

function onClickerKey(event) {
  tabbing ||= event.key === "Tab";
  const [focused] = event.composedPath();
  const taken = tabbing && event.key.startsWith("Arrow") && focused.matches?.(USES_ARROWS);
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!document.body.matches(".presenting") || !(event.key in CLICKER) || taken || modified) return;
  event.preventDefault();
  event.stopPropagation();
  const button = document.getElementById(CLICKER[event.key]);
  if (!(event.repeat && button && isTooQuick(button, true))) button?.click();
}
