// Plotly makes and styles a node for every dot, stroke and bar, which is most of the time that a
// chart takes. So we draw a crowded trace ourselves, as a mark on a layer under Plotly's picture.
// Plotly gets an unseen stand-in, which keeps the trace's range, legend and hover.

import { isMarker } from "./markers.js";
import { drawMarks } from "./marks.js";
import { plotlyViewport } from "./plotly_adapter.js";
import { repeated } from "./svg.js";

const FEW = 40;
const isPlain = ({ size, color, symbol = "circle", line }) =>
  typeof size === "number" && typeof color === "string" && isMarker(symbol) && !line;

export const pointsOf = ({ x = [], y }) => Array.from(x, (across, at) => [across, y[at]]);

// What Plotly is to draw for a trace, and the mark that we draw, if any.
export function divided(trace) {
  const { type, mode, meta, marker, line, x, y, legendgroup } = trace;
  if (meta?.kind === "rectangles") {
    const corners = { type: "scatter", mode: "none", x: x.map((middle) => 2 * middle), y };
    return {
      standIn: { ...corners, legendgroup, showlegend: false, hoverinfo: "skip" },
      mark: { ...meta, width: 1, points: pointsOf(corners), ends: [[0, 0]] },
    };
  }
  if (type !== "scatter" || !(x?.length > FEW)) return { standIn: trace };
  if (meta === "strokes") {
    const all = pointsOf(trace);
    const [points, ends] = [0, 1].map((end) => all.filter((point, at) => at % 3 === end));
    const mark = { kind: "links", points, ends, colour: line.color, width: line.width };
    return { standIn: { ...trace, mode: "none" }, mark };
  }
  if (mode !== "markers" || !marker || !isPlain(marker)) return { standIn: trace };
  const unseen = { selectedpoints: [], unselected: { marker: { opacity: 0 } } };
  const { color: colour, size: width, symbol, opacity } = marker;
  return {
    standIn: { ...trace, ...unseen, marker: { ...marker, maxdisplayed: 1 } },
    mark: { kind: "dots", points: pointsOf(trace), colour, width, symbol, opacity },
  };
}

// `marks` has an entry for each trace of the plot.
export function drawCrowds(layer, plot, marks) {
  const shown = marks.flatMap((mark, at) => {
    const trace = plot.data[at];
    return mark && (trace.visible ?? true) === true ? [[mark, plotlyViewport(plot, trace)]] : [];
  });
  repeated(layer, "svg", shown.length).forEach((svg, at) => {
    const [mark, { box, toPixels }] = shown[at];
    const [pixels, ends] = [mark.points, mark.ends].map((points) => points?.map(toPixels));
    drawMarks(svg, [{ ...mark, pixels, ends }], box);
  });
}
