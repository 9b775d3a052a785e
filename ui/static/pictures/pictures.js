// The way in for a page. Each call shows `data` in `parent`, and may be repeated with new data.

import { Canvas } from "./canvas.js";
import { Chart } from "./chart.js";

const mounted = new WeakMap();

function shower(Kind) {
  return (parent, data, reports) => {
    if (!mounted.has(parent)) mounted.set(parent, new Kind(parent, window.Pictures.styles));
    const picture = mounted.get(parent);
    picture.show(data, reports);
    return picture;
  };
}

window.Pictures = { chart: shower(Chart), canvas: shower(Canvas) };
