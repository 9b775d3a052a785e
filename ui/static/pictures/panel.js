// Draws one panel of a canvas. Its axes and its legend copy those of a chart.

import { drawLabels, FreeSpace, textWidth } from "./labels.js";
import { drawMark, drawMarks } from "./marks.js";
import { BASE_FONT, children, clamp, repeated, set, SMALL_TYPE, write } from "./svg.js";

const LEGEND = { marker: 20, words: 40, size: 12 }; // an entry's pixels, as in Plotly's
// In the plane, the z of 1 makes a map's third column a shift.
const through = (map, point) =>
  map?.map((row) => row[0] * point[0] + row[1] * point[1] + (row[2] ?? 0) * (point[2] ?? 1)) ?? point;

// Gives back a group for handles. An "obstacle" is a mark that is not drawn, but that labels avoid.
export function drawPanel(svg, panel, specs, view, font) {
  const { spin, tilt } = panel;
  const place = (point, map) => view.toPixels(through(tilt, through(spin, through(map, point))));
  const corners = [place([0, 0]), place([1, 1])];
  const marks = specs.map((mark) => {
    const { kind, points, map, to, origin, colour, opacity } = mark;
    // A hairline stays one, since it paints fastest.
    const width = mark.width > 1 ? (mark.width * font.size) / BASE_FONT : 1;
    return {
      ...mark,
      width,
      pixels: points.map((point) => place(point, map)),
      ends: to ? points.map((point) => place(point, to)) : origin && [place(origin)],
      // A crowd that holds still is not painted again while a line turns.
      still: kind === "dots" && !map && !spin && [corners, width, colour, opacity].join(),
    };
  });
  const [axes, clipped, legend, labels, handles] = children(svg, ["g", "svg", "g", "g", "g"]);
  drawAxes(axes, panel, view, font);
  drawMarks(clipped, marks, view.box);
  drawLegend(legend, view.legend, font);
  drawWords(labels, marks, view.box, font);
  return handles;
}

// Between a panel's own coordinates and pixels. Room to spare widens the ranges.
export function viewport(panel, [width, height], font) {
  const em = SMALL_TYPE * font.size;
  const measure = (text) => textWidth(text, `${em}px ${font.family}`);
  const ticks = panel.ticks ? measure(panel.longestTick) + 0.4 * em : 0;
  const [left, bottom] = panel.titles ? [1.7 * em + ticks, (ticks ? 2.9 : 1.6) * em] : [0, 0];
  const legend = legendOf(panel, measure, [left, width], em);
  const top = legend.length ? legend.at(-1).y + em : 0;
  const [wide, high] = [Math.max(width - left - 4, 1), Math.max(height - top - bottom, 1)];
  const scales = [wide / (panel.x[1] - panel.x[0]), high / (panel.y[1] - panel.y[0])];
  if (panel.equal) scales.fill(Math.min(...scales));
  const [across, up] = scales;
  const originX = left + wide / 2 - (across * (panel.x[0] + panel.x[1])) / 2;
  const originY = top + high / 2 + (up * (panel.y[0] + panel.y[1])) / 2;
  return {
    box: { x: left, y: top, width: wide, height: high },
    legend,
    toPixels: ([x, y]) => [originX + x * across, originY - y * up],
    fromPixels: ([x, y]) => [(x - originX) / across, (originY - y) / up],
  };
}

// A place above the panel for each group of dots that has a name.
function legendOf({ marks }, measure, [left, right], em) {
  const named = new Map(marks.filter(({ name }) => name).map((mark) => [mark.name, mark]));
  const widths = [...named.keys()].map((name) => measure(name) + LEGEND.words + 5);
  const start = left + widths.reduce((sum, width) => sum + width, 0) <= right ? left : 0;
  let [x, y] = [start, 0.7 * em];
  return [...named.values()].map((mark, at) => {
    if (x + widths[at] > right && x > start) [x, y] = [start, y + 1.3 * em];
    return { ...mark, x: (x += widths[at]) - widths[at], y };
  });
}

function drawLegend(group, entries, { size }) {
  set(group, { class: "words", "font-size": SMALL_TYPE * size });
  repeated(group, "g", entries.length).forEach((entry, index) => {
    const { name, colour, symbol, opacity, x, y } = entries[index];
    const [marker, words] = children(entry, ["path", "text"]);
    const pixels = [[x + LEGEND.marker, y]];
    drawMark(marker, { kind: "dots", pixels, colour, symbol, opacity, width: LEGEND.size });
    write(set(words, { x: x + LEGEND.words, y }), name);
  });
}

const isZero = ([, text]) => text === "0";

// Python cannot know a panel's size. Where its ticks would crowd, every other one goes.
function spaced(ticks, needs) {
  const room = (at) => Math.abs(ticks[at + 1][0] - ticks[at][0]);
  if (ticks.length < 3 || ticks.slice(1).every(([, text], at) => room(at) >= needs(text))) {
    return ticks;
  }
  const kept = Math.max(ticks.findIndex(isZero), 0) % 2;
  return spaced(ticks.filter((tick, at) => at % 2 === kept), needs);
}

function drawAxes(group, { area, titles, grid, ticks = [[], []] }, { box, toPixels }, font) {
  const em = SMALL_TYPE * font.size;
  const size = area === "side" ? em : font.size;
  const [lines, zeros, words] = children(group, ["path", "path", "g"]);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const placed = (axis, range) =>
    ticks[axis]
      .map(([value, text]) => [toPixels([value, value])[axis], text])
      .filter(([pixel]) => pixel === clamp(pixel, range));
  const wide = (text) => textWidth(text, `${em}px ${font.family}`) + em;
  const across = spaced(placed(0, [box.x, right]), wide);
  const up = spaced(placed(1, [box.y, bottom]), () => 1.8 * em);
  const ruled = (wanted) =>
    across.filter(wanted).map(([x]) => `M${x} ${box.y}V${bottom}`).join("") +
    up.filter(wanted).map(([y]) => `M${box.x} ${y}H${right}`).join("");
  set(lines, { class: "grid", stroke: grid.lines, d: ruled((tick) => !isZero(tick)) });
  set(zeros, { class: "zeros", stroke: grid.zeros, d: ruled(isZero) });
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const texts = [
    ...across.map(([x, text]) => [text, em, `${x} ${bottom + 0.7 * em}`]),
    ...up.map(([y, text]) => [text, em, `${box.x - 3} ${y}`, "end"]),
    [titles?.[0] ?? "", size, `${middleX} ${bottom + (ticks[0].length ? 2.15 : 0.9) * em}`],
    [titles?.[1] ?? "", size, `${0.7 * em} ${middleY}`, "middle", -90],
  ];
  repeated(set(words, { class: "words" }), "text", texts.length).forEach((element, index) => {
    const [text, type, place, anchor = "middle", turn = 0] = texts[index];
    const transform = `translate(${place}) rotate(${turn})`;
    write(set(element, { transform, "font-size": type, "text-anchor": anchor }), text);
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
  const space = new FreeSpace(box);
  for (const { kind, pixels, width, guess } of marks) {
    if (kind === "dots" || kind === "obstacle") space.takeDots(pixels, width);
    if (!guess && (kind === "path" || kind === "arrow")) {
      space.takeLine(pixels, kind === "arrow", width);
    }
  }
  drawLabels(group, labels, space, font);
}
