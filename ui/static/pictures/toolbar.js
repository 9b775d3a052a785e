// The buttons at the side of a chart. Plotly's own speak only English, and its reset would return
// to the ranges of the first figure that a box showed.

import { children, repeated, set } from "./svg.js";

const ICONS = {
  zoom: "zoombox",
  pan: "pan",
  reset: "home",
  save: "camera",
  fullscreen: "autoscale",
};

// `actions` and `words` have the keys of ICONS. `pressed` is the mode that a drag is in.
export function drawToolbar(bar, actions, words, pressed) {
  const names = Object.keys(actions).filter((name) => actions[name]);
  repeated(bar, "button", names.length).forEach((button, index) => {
    const name = names[index];
    set(button, { type: "button", title: words[name], "aria-label": words[name] });
    button.ariaPressed = name === "zoom" || name === "pan" ? name === pressed : null;
    button.onclick = actions[name];
    const { width, height, path, transform = "" } = Plotly.Icons[ICONS[name]];
    const [icon] = children(button, ["svg"]);
    set(icon, { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true });
    set(children(icon, ["path"])[0], { d: path, transform });
  });
}

// An iPhone has no fullscreen, and a frame has it only if the page around it says so.
export function fullscreenSwitch(element) {
  if (!document.fullscreenEnabled) return null;
  return () =>
    element.matches(":fullscreen") ? document.exitFullscreen() : element.requestFullscreen();
}
