// Draws a Plotly figure from Python (see figures/base.py) with its labels, and reports a click.
//
// Streamlit's own chart is thrown away at every change and then drawn twice, with a blank between.
// This one stays on the page and is drawn once.

import { clearCrowds, paintCrowds, standIn } from "./crowds.js";
import { fitted } from "./figure.js";
import { drawLabels, Room } from "./labels.js";
import { nearest, shape } from "./svg.js";

const UNWANTED_BUTTONS = [
  ...["toImage", "select2d", "lasso2d"],
  ...["autoScale2d", "zoomIn2d", "zoomOut2d", "resetScale2d"],
];

export class Chart {
  constructor(parent) {
    this.box = Object.assign(document.createElement("div"), { className: "chart", role: "figure" });
    parent.append(this.box);
    this.labels = shape("g");
    // Plotly's own reset would return to the ranges of the first figure that this box showed.
    const { home, camera, autoscale } = Plotly.Icons;
    this.buttons = [
      { name: "Reset axes", icon: home, click: () => this.reset() },
      { name: "Save as a picture", icon: camera, click: () => this.save() },
      { name: "Fullscreen", icon: autoscale, click: toggleFullscreen },
    ];
    // A new scene changes the box a moment before it changes the figure, or removes it.
    this.watcher = new ResizeObserver(() => setTimeout(() => this.draw(), this.drawn ? 100 : 0));
    this.watcher.observe(this.box);
    this.box.addEventListener("pointerdown", (down) => this.awaitTap(down), true);
  }

  show({ figure, alternative, toolbar = true }, { onPick } = {}) {
    Object.assign(this, { figure, toolbar, onPick });
    this.box.ariaLabel = alternative;
    this.draw();
  }

  draw() {
    const { box, figure } = this;
    const [width, height] = [box.clientWidth, box.clientHeight];
    const size = parseFloat(getComputedStyle(box).fontSize);
    const wanted = [figure, width, height, size, this.toolbar];
    if (!figure || !width || wanted.every((part, index) => part === this.drawn?.[index])) return;
    this.drawn = wanted;

    const { data, layout } = (this.fitted = fitted(figure, width, height, size));
    clearCrowds(box);
    // Hidden by a style, since Plotly draws everything twice when its options change.
    box.classList.toggle("no-toolbar", !this.toolbar || data[0]?.type === "heatmap");
    Plotly.react(box, data.map(standIn), layout, {
      displaylogo: false,
      showSendToCloud: false,
      doubleClick: false,
      modeBarButtonsToRemove: UNWANTED_BUTTONS,
      modeBarButtonsToAdd: this.buttons,
    });
    box.removeAllListeners();
    box.on("plotly_afterplot", () => this.finish());
    box.on("plotly_doubleclick", () => this.reset());
    Object.assign(this, { finished: null, placed: [] });
    this.finish();
  }

  reset() {
    this.drawn = [];
    this.draw();
  }

  // What we add to Plotly's drawing: once at first, and again after each zoom.
  finish() {
    const { _fullData: data, _fullLayout: layout } = this.box;
    const { xaxis, yaxis } = layout;
    const state = [layout._size, xaxis.range, yaxis.range, data.map(({ visible }) => visible)];
    if (this.finished === JSON.stringify(state)) return;
    this.finished = JSON.stringify(state);
    paintCrowds(this.box);
    this.label();
  }

  // Where Plotly has put a point of the first panel.
  pixels(x, y) {
    const { xaxis, yaxis } = this.box._fullLayout;
    return [xaxis._offset + xaxis.c2p(x), yaxis._offset + yaxis.c2p(y)];
  }

  get traces() {
    const scatters = this.box._fullData.filter(({ type }) => type === "scatter");
    const points = ({ x = [], y }) => Array.from(x, (across, at) => this.pixels(across, y[at]));
    return scatters
      .filter((trace) => trace.visible === true && trace.xaxis === "x")
      .map((trace) => ({ ...trace, points: points(trace) }));
  }

  label() {
    const { labels, font } = this.fitted;
    if (!labels.length) return this.labels.remove();
    const { xaxis, yaxis } = this.box._fullLayout;
    const [x, y, width, height] = [xaxis._offset, yaxis._offset, xaxis._length, yaxis._length];
    const room = new Room({ x, y, width, height });
    for (const { mode, marker, points } of this.traces) {
      if (mode === "markers") room.takeDots(points, Math.max(...[marker.size].flat()));
      else if (points.length < 100) room.takeLine(points, marker?.symbol === "arrow");
    }
    const wanted = labels.map((label) => ({ ...label, at: this.pixels(...label.point) }));
    this.placed = drawLabels(this.labels, wanted, room, font, true);
    this.box.querySelector(".infolayer").append(this.labels);
  }

  // Plotly's own click reports what was last hovered, which a finger does not do.
  awaitTap(down) {
    if (!this.onPick || down.button !== 0 || !down.target.closest(".draglayer")) return;
    const finish = new AbortController();
    const lifted = (up) => {
      finish.abort();
      const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
      const { left, top } = this.box.getBoundingClientRect();
      const picked = moved < 10 && this.under([down.clientX - left, down.clientY - top]);
      if (picked && up.type === "pointerup") this.onPick(picked);
    };
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, lifted, { capture: true, signal: finish.signal });
    }
  }

  // The `customdata` of the cell or the dot at a spot.
  under([x, y]) {
    const [{ type, customdata }] = this.box._fullData;
    if (type === "heatmap") {
      const cell = (axis, pixel) => Math.round(axis.p2c(pixel - axis._offset));
      const { xaxis, yaxis } = this.box._fullLayout;
      return customdata?.[cell(yaxis, y)]?.[cell(xaxis, x)];
    }
    const traces = this.traces.filter((trace) => trace.customdata);
    const dots = traces.flatMap(({ points }) => points);
    const [index, gap] = nearest(dots, [x, y]);
    const near = gap <= 1.4 * this.fitted.font.size;
    return near && traces.flatMap((trace) => [...trace.customdata])[index];
  }

  // A picture file has neither the page's background nor its font.
  save() {
    const { layout, data: shown } = this.box;
    const data = this.fitted.data.map((trace, at) => ({ ...trace, visible: shown[at].visible }));
    const annotations = [...(layout.annotations ?? []), ...this.placed.map(asAnnotation)];
    const onPaper = { annotations, paper_bgcolor: "white", font: { family: "sans-serif" } };
    const { width, height } = layout;
    const file = { filename: "pca", width, height, scale: 2 };
    Plotly.downloadImage({ data, layout: { ...layout, ...onPaper } }, file);
  }

  remove() {
    this.watcher.disconnect();
    if (this.drawn) Plotly.purge(this.box);
  }
}

function asAnnotation({ point: [x, y], at, centre, led, text, colour, boxed, size }) {
  const [dx, dy] = [centre[0] - at[0], centre[1] - at[1]];
  return {
    ...{ x, y, ax: dx, ay: dy, xshift: led ? 0 : dx, yshift: led ? 0 : -dy, borderpad: 0 },
    ...{ showarrow: led, arrowhead: 0, arrowwidth: 1, arrowcolor: colour },
    ...{ xanchor: "center", yanchor: "middle", bgcolor: boxed ? colour : undefined },
    text: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    font: { size: 0.9 * size, color: boxed ? "white" : colour },
  };
}

function toggleFullscreen(box) {
  if (document.fullscreenElement) document.exitFullscreen();
  else box.requestFullscreen();
}
