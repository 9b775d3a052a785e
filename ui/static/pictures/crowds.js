// Plotly makes and styles a node for every dot, stroke and bar, which is most of the time that a
// chart takes. So a crowded trace gets a stand-in, which keeps its range, legend and hover, and its
// shapes are painted into the stand-in's place as a few paths.

import { boxes, isMarker, markers } from "./markers.js";
import { layered, pair, repeated, set, shape } from "./svg.js";

const FEW = 40;
const isPlain = ({ size, color, symbol = "circle", line }) =>
  typeof size === "number" && typeof color === "string" && isMarker(symbol) && !line;

export function standIn(trace) {
  const { type, mode, meta, marker, x, y } = trace;
  if (!(x?.length > FEW)) return trace;
  if (meta === "strokes") return { ...trace, mode: "none", meta: { strokes: trace.line } };
  if (meta === "boxes") {
    const corners = { type: "scatter", mode: "none", x: x.map((middle) => 2 * middle), y };
    return { ...corners, showlegend: false, hoverinfo: "skip", meta: { boxes: marker } };
  }
  if (type !== "scatter" || mode !== "markers" || !marker || !isPlain(marker)) return trace;
  return { ...trace, marker: { ...marker, maxdisplayed: 1 }, meta: { dots: marker } };
}

// The attributes of the paths for each kind of crowd.
const PATHS = {
  dots(points, { size, color, symbol = "circle", opacity = 1 }) {
    const round = { fill: "none", stroke: color, "stroke-width": size, "stroke-linecap": "round" };
    const look = symbol === "circle" ? round : { fill: color, stroke: "none" };
    return layered(markers(points, symbol, size)).map((d) => ({ d, opacity, ...look }));
  },
  strokes(points, { color, width }) {
    const ends = points.map((point, at) => (at % 3 < 2 ? "ML"[at % 3] + pair(point) : ""));
    return [{ d: ends.join(""), fill: "none", stroke: color, "stroke-width": width }];
  },
  boxes(points, { color, line }, origin) {
    const look = { fill: color, stroke: line.color, "shape-rendering": "crispEdges" };
    return boxes(points, origin).map((d) => ({ d, ...look }));
  },
};

export function paintCrowds({ calcdata, _fullLayout: layout }) {
  for (const [{ trace, node3 }] of calcdata) {
    const kind = Object.keys(PATHS).find((name) => trace.meta?.[name]);
    if (!kind || trace.visible !== true) continue;
    const { xaxis, yaxis } = layout._plots[trace.xaxis + trace.yaxis];
    const points = Array.from(trace.x, (x, at) => [xaxis.c2p(x), yaxis.c2p(trace.y[at])]);
    const paths = PATHS[kind](points, trace.meta[kind], [xaxis.c2p(0), yaxis.c2p(0)]);
    const place = node3.node();
    place.querySelector(".crowd")?.remove();
    const crowd = set(shape("g"), { class: "crowd" });
    repeated(crowd, "path", paths.length).forEach((path, index) => set(path, paths[index]));
    place.prepend(crowd); // chart.css hides the stand-in's own dot, which follows it
  }
}

// Plotly uses a trace's place again for the next figure.
export function clearCrowds(box) {
  for (const crowd of box.querySelectorAll(".crowd")) crowd.remove();
}
