// Draws marks (see canvas/marks.py), for a canvas and for the crowded traces of a chart alike.
// A mark is one SVG path or a few, however many points it has.

import { markers } from "./markers.js";
import { pair, repeated, set } from "./svg.js";

const LAYERS = { dots: 6, rectangles: 24 };
const CROWD = 400;
const joined = ({ pixels }) => `M${pixels.map(pair).join("L")}`;
const stroke = (from, to) => `M${pair(from)}L${pair(to)}`;

// `pixels` are a mark's points as placed; `ends` are where its links or rectangles reach to.
const OUTLINES = {
  dots: ({ pixels, symbol, width }) => markers(pixels, symbol, width),
  path: joined,
  sheet: joined,
  links: ({ pixels, ends }) => pixels.map((pixel, at) => stroke(pixel, ends[at])).join(""),
  rectangles: ({ pixels, ends: [[x, y]] }) =>
    pixels.map((to) => `M${[[x, y], [to[0], y], to, [x, to[1]]].map(pair).join(" ")}z`).join(""),
  arrow: (mark) => stroke(mark.pixels[0], headOf(mark).foot),
  head: (mark) => `M${headOf(mark).corners.map(pair).join(" ")}z`,
};

// Of the size and shape of the heads in a chart (see `arrow` in figures/base.py).
function headOf({ pixels: [from, to], width }) {
  const [dx, dy] = [from[0] - to[0], from[1] - to[1]];
  const part = Math.min((4 * width + 2) / Math.hypot(dx, dy), 0.7);
  const at = (side) => [to[0] + part * (dx + side * dy), to[1] + part * (dy - side * dx)];
  return { foot: at(0), corners: [to, at(0.33), at(-0.33)] };
}

// Cut off at the edges of `box`. A crowd with a `still` key is painted once for each such key.
export function drawMarks(svg, marks, box) {
  set(svg, { ...box, viewBox: `${box.x} ${box.y} ${box.width} ${box.height}` });
  const layers = marks.filter(({ kind }) => kind in OUTLINES).flatMap(layered);
  repeated(svg, "path", layers.length).forEach((path, at) => {
    const { points, still } = layers[at];
    const kept = points?.length > CROWD && still;
    if (kept && path.points === points && path.still === still) return;
    Object.assign(path, { points, still });
    drawMark(set(path, { "data-still": Boolean(kept) }), layers[at]);
  });
}

// One translucent path does not darken where it overlaps itself, so shapes are dealt onto a few.
function layered(mark) {
  const { kind, pixels, width, opacity = 1 } = mark;
  if (kind === "arrow") return [mark, { ...mark, kind: "head" }];
  if (!(kind in LAYERS)) return mark;
  if (opacity === 1) return kind === "dots" ? { ...mark, pixels: apart(pixels, width) } : mark;
  const count = Math.min(LAYERS[kind], pixels.length);
  return Array.from({ length: count }, (unused, layer) => ({
    ...mark,
    pixels: pixels.filter((pixel, at) => at % count === layer),
  }));
}

// Of solid dots that all but coincide, as a crowd's shadows on a line do, one is enough.
function apart(pixels, size) {
  if (pixels.length <= CROWD) return pixels;
  const cell = ([x, y]) => 1e4 * Math.round((2.5 * x) / size) + Math.round((2.5 * y) / size);
  return [...new Map(pixels.map((pixel) => [cell(pixel), pixel])).values()];
}

export function drawMark(path, mark) {
  const { kind, colour, width, symbol = "circle", opacity = 1 } = mark;
  const solid = kind === "head" || (kind === "dots" && symbol !== "circle"); // see markers.js
  const edge = { sheet: 1, rectangles: Math.min(1, 3.5 * opacity) }[kind];
  const hairline = width === 1 && kind !== "dots"; // round ends would cost time and not show
  set(path, {
    class: mark.guess ? "guess" : kind,
    d: OUTLINES[kind](mark),
    fill: solid || edge ? colour : "none",
    "fill-opacity": opacity,
    stroke: solid ? "none" : colour,
    "stroke-opacity": edge ?? opacity,
    "stroke-width": width,
    "stroke-dasharray": mark.dash ? "5 5" : "none",
    "stroke-linecap": mark.square || hairline ? "butt" : "round",
    "stroke-linejoin": hairline ? "miter" : "round",
    "shape-rendering": kind === "rectangles" ? "crispEdges" : "auto",
  });
}
