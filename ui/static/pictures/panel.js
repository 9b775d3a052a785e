// Draws one panel of a canvas: its axes, marks and words.

import { drawLabels, Room, textWidth } from "./labels.js";
import { boxes, markers } from "./markers.js";
import { BASE_FONT, children, clamp, pair, repeated, set, write } from "./svg.js";

const SMALL = 0.9; // the type of the axes, as in canvas.css
const CROWD = 400;
// In the plane, the z of 1 makes a map's third column a shift.
const through = (map, point) =>
  map?.map((row) => row[0] * point[0] + row[1] * point[1] + (row[2] ?? 0) * (point[2] ?? 1)) ?? point;
const joined = ({ pixels }) => `M${pixels.map(pair).join("L")}`;

// Each of these kinds of mark is one SVG path, however many points it has.
const OUTLINES = {
  dots: ({ pixels, symbol, width }) => markers(apart(pixels, width), symbol, width).join(""),
  path: joined,
  sheet: joined,
  links: ({ pixels, points, to }, place) =>
    pixels.map((pixel, i) => `M${pair(pixel)}L${pair(place(points[i], to))}`).join(""),
  rectangles: ({ pixels, origin }, place) => boxes(pixels, place(origin)).join(""),
  arrow: ({ pixels: [from, to], width }) => {
    const [dx, dy] = [from[0] - to[0], from[1] - to[1]];
    const length = Math.hypot(dx, dy);
    if (length < 1) return "";
    const size = Math.min(3 * width, length / 2) / length;
    const barb = (side) => pair([to[0] + size * (dx + side * dy), to[1] + size * (dy - side * dx)]);
    return `M${pair(from)}L${pair(to)}M${barb(0.55)}L${pair(to)}L${barb(-0.55)}`;
  },
};

// Of dots that all but coincide, as a crowd's shadows on a line do, one is enough.
function apart(pixels, size) {
  if (pixels.length <= CROWD) return pixels;
  const cell = ([x, y]) => 1e4 * Math.round((2.5 * x) / size) + Math.round((2.5 * y) / size);
  return [...new Map(pixels.map((pixel) => [cell(pixel), pixel])).values()];
}

// Gives back a group for handles. A mark of the kind "room" is not drawn, but labels keep off it.
export function drawPanel(svg, panel, specs, view, font) {
  const { spin, tilt } = panel;
  const place = (point, map) => view.toPixels(through(tilt, through(spin, through(map, point))));
  const marks = specs.map((mark) => ({
    ...mark,
    width: mark.width > 1 ? (mark.width * font.size) / BASE_FONT : 1, // hairlines paint fastest
    pixels: mark.points.map((point) => place(point, mark.map)),
  }));
  const [axes, clipped, key, labels, handles] = children(svg, ["g", "svg", "g", "g", "g"]);
  drawAxes(axes, panel, view, SMALL * font.size);
  set(clipped, { ...view.box, viewBox: Object.values(view.box).join(" ") });
  const drawn = marks.filter(({ kind }) => kind in OUTLINES);
  const corners = [place([0, 0]), place([1, 1])].join();
  repeated(clipped, "path", drawn.length).forEach((path, at) => {
    // A crowd that holds still is neither worked out nor painted again while a line turns.
    const { kind, points, map, width, colour, opacity } = drawn[at];
    const still = kind === "dots" && !map && !spin && points.length > CROWD;
    const look = [corners, width, colour, opacity].join();
    if (still && path.points === points && path.look === look) return;
    Object.assign(path, { points: still && points, look });
    drawMark(set(path, { "data-still": still }), drawn[at], place);
  });
  drawKey(key, view.key, font);
  drawWords(labels, marks, view.box, font);
  return handles;
}

// Between a panel's own coordinates and pixels. Room to spare widens the ranges.
export function viewport(panel, [width, height], font) {
  const em = SMALL * font.size;
  const measure = (text) => textWidth(text, `${em}px ${font.family}`);
  const longest = Math.max(0, ...(panel.ticks?.[1] ?? []).map(([, text]) => measure(text)));
  // Ticks change from frame to frame in some drawings, and the panel should hold still.
  const ticks = !panel.ticks ? 0 : panel.steady ? longest + 0.3 * em : 2.4 * em;
  const [left, bottom] = panel.titles ? [1.5 * em + ticks, (ticks ? 2.7 : 1.6) * em] : [0, 0];
  const key = keyOf(panel, measure, [left, width], em);
  const top = key.length ? key.at(-1).y + 0.9 * em : 0;
  const [wide, high] = [Math.max(width - left - 4, 1), Math.max(height - top - bottom, 1)];
  const scales = [wide / (panel.x[1] - panel.x[0]), high / (panel.y[1] - panel.y[0])];
  if (panel.equal) scales.fill(Math.min(...scales));
  const [across, up] = scales;
  const originX = left + wide / 2 - (across * (panel.x[0] + panel.x[1])) / 2;
  const originY = top + high / 2 + (up * (panel.y[0] + panel.y[1])) / 2;
  return {
    box: { x: left, y: top, width: wide, height: high },
    key,
    toPixels: ([x, y]) => [originX + x * across, originY - y * up],
    fromPixels: ([x, y]) => [(x - originX) / across, (originY - y) / up],
  };
}

// A place above the panel for each group of dots that has a name.
function keyOf({ marks }, measure, [left, right], em) {
  let [x, y] = [left, 0.6 * em];
  const named = marks.filter(({ name }) => name);
  return [...new Map(named.map((mark) => [mark.name, mark])).values()].map((mark) => {
    const width = measure(mark.name) + 2.2 * em;
    if (x + width > right + em && x > left) [x, y] = [left, y + 1.2 * em];
    return { ...mark, x: (x += width) - width, y };
  });
}

function drawKey(group, entries, { size }) {
  repeated(set(group, { class: "words" }), "g", entries.length).forEach((entry, index) => {
    const { name, colour, symbol, x, y } = entries[index];
    const [marker, words] = children(entry, ["path", "text"]);
    const pixels = [[x + size / 2, y]];
    drawMark(marker, { kind: "dots", pixels, colour, symbol, width: 0.7 * size });
    write(set(words, { x: x + 1.2 * size, y }), name);
  });
}

function drawAxes(group, { titles, ticks = [[], []] }, { box, toPixels }, em) {
  const [grid, words] = children(group, ["path", "g"]);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const placed = (axis, range) =>
    ticks[axis]
      .map(([value, text]) => [toPixels([value, value])[axis], text])
      .filter(([pixel]) => pixel === clamp(pixel, range));
  const [across, up] = [placed(0, [box.x, right]), placed(1, [box.y, bottom])];
  const lines = [
    titles ? `M${box.x} ${box.y}H${right}V${bottom}H${box.x}z` : "",
    ...across.map(([x]) => `M${x} ${box.y}V${bottom}`),
    ...up.map(([y]) => `M${box.x} ${y}H${right}`),
  ];
  set(grid, { class: "grid", d: lines.join("") });
  const texts = [
    ...across.map(([x, text]) => [text, `${x} ${bottom + 0.8 * em}`]),
    ...up.map(([y, text]) => [text, `${box.x - 4} ${y}`, "end"]),
    [titles?.[0] ?? "", `${box.x + box.width / 2} ${bottom + (ticks[0].length ? 2 : 0.9) * em}`],
    [titles?.[1] ?? "", `${0.6 * em} ${box.y + box.height / 2}`, "middle", -90],
  ];
  repeated(set(words, { class: "words" }), "text", texts.length).forEach((element, index) => {
    const [text, place, anchor = "middle", turn = 0] = texts[index];
    const transform = `translate(${place}) rotate(${turn})`;
    write(set(element, { transform, "text-anchor": anchor }), text);
  });
}

function drawMark(path, mark, place) {
  const { kind, symbol = "circle", guess } = mark;
  const hairline = mark.width === 1 && kind !== "dots"; // round ends would cost time and not show
  set(path, {
    class: guess ? "guess" : symbol === "circle" ? kind : `${kind} filled`,
    style: `--hue:${mark.colour};--alpha:${mark.opacity ?? 1}`,
    d: OUTLINES[kind](mark, place),
    "stroke-width": mark.width,
    "stroke-dasharray": mark.dash ? "5 5" : "none",
    "stroke-linecap": mark.square || hairline ? "butt" : "round",
  });
}

function drawWords(group, marks, box, font) {
  const labels = marks.flatMap(({ kind, pixels, text, texts, colour }) => {
    if (kind === "names") return texts.map((name, i) => ({ at: pixels[i], text: name }));
    if (kind !== "label" || !text) return [];
    const [[x, y]] = pixels;
    const at = [clamp(x, [box.x, box.x + box.width]), clamp(y, [box.y, box.y + box.height])];
    return { at, text, colour, needed: true, centred: true };
  });
  if (!labels.length) return group.replaceChildren();
  const room = new Room(box);
  for (const { kind, pixels, width, guess } of marks) {
    if (kind === "dots" || kind === "room") room.takeDots(pixels, width);
    if (!guess && (kind === "path" || kind === "arrow")) {
      room.takeLine(pixels, kind === "arrow", width);
    }
  }
  drawLabels(group, labels, room, font);
}
