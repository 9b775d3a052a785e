// Draws a Plotly figure from Python (see figures/base.py) with its labels, and reports a click.
//
// Streamlit's own chart is thrown away at every change and then drawn twice, with a blank between.
// This one stays on the page and is drawn once.

import { divided, drawCrowds, pointsOf } from "./crowds.js";
import { fitted } from "./figure.js";
import { drawLabels, FreeSpace } from "./labels.js";
import { INK_RULE, placeOverTraces, plotlyViewport } from "./plotly_adapter.js";
import { nameFor, saveChart } from "./saving.js";
import { children, inBox, nearest, set, shape, write } from "./svg.js";
import { drawToolbar, fullscreenSwitch } from "./toolbar.js";

const PLOTLY_OPTIONS = { displayModeBar: false, doubleClick: false, showTips: false };

export class Chart {
  constructor(parent) {
    this.box = set(document.createElement("div"), { class: "chart", role: "figure" });
    parent.append(this.box);
    const [sheet, crowds, plot, bar] = children(this.box, ["style", "svg", "div", "div"]);
    write(sheet, INK_RULE);
    this.crowds = set(crowds, { class: "crowds", "aria-hidden": true });
    this.plot = set(plot, { class: "plot" });
    this.bar = set(bar, { class: "chart-tools" });
    this.labels = shape("g");
    // A new scene changes the box a moment before it changes the figure, or removes it.
    this.watcher = new ResizeObserver(() => {
      clearTimeout(this.resizing);
      this.resizing = setTimeout(() => this.draw(), this.drawn ? 100 : 0);
    });
    this.watcher.observe(this.box);
    this.plot.addEventListener("pointerdown", (down) => this.awaitTap(down), true);
  }

  show({ figure, alternative, toolbar = true }, { onPick } = {}) {
    Object.assign(this, { figure, toolbar, onPick });
    this.box.ariaLabel = alternative;
    this.draw();
  }

  draw() {
    const { box, plot, figure } = this;
    const [width, height] = [box.clientWidth, box.clientHeight];
    const { fontSize, fontFamily } = getComputedStyle(box);
    const wanted = [figure, width, height, fontSize, this.toolbar];
    if (!figure || !width || wanted.every((part, index) => part === this.drawn?.[index])) return;
    const first = !this.drawn;
    this.drawn = wanted;

    const font = { size: parseFloat(fontSize), family: fontFamily };
    const { data, layout } = (this.fitted = fitted(figure, width, height, font));
    const parts = data.map(divided);
    Object.assign(this, { marks: parts.map(({ mark }) => mark), finished: null, placed: [] });
    Plotly.react(plot, parts.map(({ standIn }) => standIn), layout, PLOTLY_OPTIONS);
    if (first) this.listen();
    this.finish();
    this.offerTools(false);
  }

  listen() {
    this.plot.on("plotly_afterplot", () => this.finish());
    this.plot.on("plotly_relayouting", () => this.finish());
    this.plot.on("plotly_doubleclick", () => this.reset());
  }

  reset() {
    this.drawn = [];
    this.draw();
  }

  offerTools(mode) {
    const { data, layout, words } = this.fitted;
    const movable = !layout.xaxis?.fixedrange;
    const switchTo = (next) => () => {
      const dragmode = next !== mode && next;
      Plotly.relayout(this.plot, { dragmode });
      this.offerTools(dragmode);
    };
    const actions = {
      zoom: movable && switchTo("zoom"),
      pan: movable && switchTo("pan"),
      reset: movable && (() => this.reset()),
      save: () => saveChart(this, `${nameFor(this.box.ariaLabel)}.png`),
      fullscreen: fullscreenSwitch(this.box),
    };
    drawToolbar(this.bar, this.toolbar && data[0]?.type !== "heatmap" ? actions : {}, words, mode);
  }

  // What we add to Plotly's picture: once at first, and again whenever that has moved.
  finish() {
    if (!this.drawn) return;
    const place = (trace) => {
      const { box, toPixels } = plotlyViewport(this.plot, trace);
      return [box, toPixels([0, 0]), toPixels([1, 1]), trace.visible];
    };
    const state = JSON.stringify(this.plot.data.map(place));
    if (this.finished === state) return;
    this.finished = state;
    drawCrowds(this.crowds, this.plot, this.marks);
    this.label();
  }

  // The scatter traces that show, each with the `pixels` of its points.
  get traces() {
    return this.plot.data
      .filter(({ type, visible = true }) => type === "scatter" && visible === true)
      .map((trace) => {
        const { toPixels } = plotlyViewport(this.plot, trace);
        return { ...trace, pixels: pointsOf(trace).map(toPixels) };
      });
  }

  // Labels belong to the first panel.
  label() {
    const { labels, font } = this.fitted;
    if (!labels.length) return this.labels.remove();
    const { box, toPixels } = plotlyViewport(this.plot);
    const space = new FreeSpace(box);
    for (const { mode, marker, pixels } of this.traces) {
      if (mode === "markers") space.takeDots(pixels, Math.max(...[marker?.size ?? 6].flat()));
      else if (pixels.length < 100) space.takeLine(pixels, marker?.symbol === "arrow");
      // A label on another arrow's head would be read as that arrow's name.
      if (marker?.symbol === "arrow") space.takeDots(pixels.slice(-1), 0.8 * font.size);
    }
    const wanted = labels.map((label) => ({ ...label, at: toPixels(label.point) }));
    this.placed = drawLabels(this.labels, wanted, space, font, true);
    placeOverTraces(this.plot, this.labels);
  }

  // Plotly's own click reports what was last hovered, which a finger does not do.
  awaitTap(down) {
    if (!this.onPick || down.button !== 0) return;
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
  under(spot) {
    const onPanel = (trace) => inBox(spot, plotlyViewport(this.plot, trace).box);
    const [first] = this.plot.data;
    if (first.type === "heatmap") {
      const [column, row] = plotlyViewport(this.plot).fromPixels(spot).map(Math.round);
      return onPanel(first) && first.customdata?.[row]?.[column];
    }
    const traces = this.traces.filter((trace) => trace.customdata && onPanel(trace));
    const [index, gap] = nearest(traces.flatMap(({ pixels }) => pixels), spot);
    const near = gap <= 1.4 * this.fitted.font.size;
    return near && traces.flatMap((trace) => [...trace.customdata])[index];
  }

  remove() {
    this.watcher.disconnect();
    clearTimeout(this.resizing);
    if (this.drawn) Plotly.purge(this.plot);
    this.drawn = null;
    this.box.remove();
  }
}
