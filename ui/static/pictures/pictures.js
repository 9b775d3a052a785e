// The way in for a page: draws each picture that Python has left a place for (markup/gallery.py).

import { Canvas } from "./canvas.js";
import { Chart } from "./chart.js";

const mounted = new Map();

// `texts` holds the pictures' JSON. A chart waits until `window.Plotly` is there.
export function drawPictures(parent, texts, shown = {}, reports = {}) {
  for (const [box, picture] of mounted) {
    if (box.isConnected) continue;
    picture.remove();
    mounted.delete(box);
  }
  for (const box of parent.querySelectorAll("[data-picture]")) {
    const { picture, alternative, played } = box.dataset;
    const isChart = box.matches(".figure");
    if (isChart && !window.Plotly) continue;
    if (!mounted.has(box)) mounted.set(box, isChart ? new Chart(box) : new Canvas(box, CANVAS_STYLES));
    const text = { [isChart ? "figure" : "drawing"]: texts[picture] };
    mounted.get(box).show({ answerShown: "revealed" in box.dataset || null, ...shown, ...text, alternative, act: Number(played) }, reports);
  }
}
