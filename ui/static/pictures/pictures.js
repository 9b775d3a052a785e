// The way in for a page: draws each picture that Python has left a place for (markup/gallery.py).

import { Canvas } from "./canvas.js";
import { Chart } from "./chart.js";

const mounted = new Map();
const later = { charts: [], timer: 0 };
const MILLISECONDS_BETWEEN_CHARTS = 30;

// `texts` holds the pictures' JSON. A chart waits until `window.Plotly` is there.
export function drawPictures(parent, texts, shown = {}, reports = {}) {
  later.charts = [];
  for (const [box, picture] of mounted) {
    if (box.isConnected) continue;
    picture.remove();
    mounted.delete(box);
  }
  for (const box of parent.querySelectorAll("[data-picture]")) {
    const { picture, alternative, played } = box.dataset;
    const isChart = box.matches(".figure");
    if (isChart && !window.Plotly) continue;
    const draw = () => {
      if (!mounted.has(box)) mounted.set(box, isChart ? new Chart(box) : new Canvas(box, CANVAS_STYLES));
      const text = { [isChart ? "figure" : "drawing"]: texts[picture] };
      mounted.get(box).show({ ...shown, ...text, alternative, act: Number(played) }, reports);
    };
    if (box.closest(".results") && !isInView(box)) later.charts.push(draw);
    else draw();
  }
  drawTheRest();
}

function isInView(box) {
  const { top, bottom } = box.getBoundingClientRect();
  return bottom > 0 && top < innerHeight - 100; // the bar covers the foot of the window
}

// On a long page, charts that are out of sight follow one at a time, after the others are painted.
function drawTheRest() {
  clearTimeout(later.timer);
  if (!later.charts.length) return;
  later.timer = setTimeout(() => {
    later.charts.shift()();
    drawTheRest();
  }, MILLISECONDS_BETWEEN_CHARTS);
}
