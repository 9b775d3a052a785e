// The frame of the app and of the one-file lesson (markup/frame_html.py), and the clicks in it.

import { updateHtml } from "./update.js";

export function element(tag, properties = {}, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content);
  return made;
}

export const frame = element(
  "div",
  { className: "frame" },
  element("aside", { id: "side", popover: "auto" }),
  element("main", { id: "main" }),
  element("footer", { id: "foot" }),
  element("div", { id: "aids" }),
);

export function drawFrame(parts) {
  for (const part of frame.children) updateHtml(part, parts[part.id] ?? "");
}

// On a narrow screen the side lies over the page.
export function closeSide() {
  const side = frame.querySelector("#side");
  if (side.popover && side.matches(":popover-open")) side.hidePopover();
}

// `act` gets the name and the value of each button, link and field that is used.
export function onAct(act) {
  addEventListener("click", (event) => {
    const control = event.target.closest?.("[data-act]");
    if (!control || (control.href && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    if (control.href) event.preventDefault();
    if (control.closest("#side") && !control.matches(".outline > ol > li > a")) closeSide();
    const [, name, value] = control.dataset.act.match(/(\S+) ?(.*)/);
    act(name, value, event);
  });
  addEventListener("input", ({ target }) => {
    if (!target.dataset?.field) return;
    target.inUse = true;
    const output = target.closest("label")?.querySelector(".value");
    if (output) output.textContent = target.value.replace("-", "−").replace(".", output.dataset.decimal);
  });
  addEventListener("change", (event) => {
    const { target } = event;
    if (!target.dataset?.field) return;
    target.inUse = false;
    const cleared = "clearable" in target.dataset && !target.validity.badInput;
    if (cleared || target.value.trim()) act(target.dataset.field, target.value, event);
  });
}

// On a phone, the verdict on an answer may appear below the edge of the screen.
addEventListener("animationstart", ({ animationName, target }) => {
  if (animationName === "verdict" && !target.closest(".on-slide")) target.scrollIntoView({ block: "nearest" });
});
