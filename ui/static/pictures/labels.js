// Puts labels where they cover neither the points nor each other. Everything here is in pixels.

import { children, clamp, pair, repeated, set, write } from "./svg.js";

const CELL = 3;
const [LINE, ARROW, TAKEN] = [1, 5, 255]; // what it costs to cover a cell
const [PER_GAP, MISLEADING, NEVER] = [30, 150, 1e4];
// In lines of text from the point: close by, or at the end of a leader line.
const NEAR = [0, 0.7];
const FAR = [...NEAR, 1.4, 2.2, 3.2, 4.5];
const ANYWHERE = [...FAR, 6, 8, 10.5, 13.5];
const MANY = 30;
// Of the picture's area: what names may cover if that lets every row have one, and otherwise.
const [FULL_SHARE, SPARSE_SHARE] = [0.2, 0.1];
const WAYS = [0, 8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15].map((sixteenth) => [
  Math.cos((sixteenth * Math.PI) / 8),
  -Math.sin((sixteenth * Math.PI) / 8),
]);
const ruler = document.createElement("canvas").getContext("2d");

// The point of a label's box that is nearest to a point.
const edge = (point, centre, half) =>
  point.map((value, i) => clamp(value, [centre[i] - half[i], centre[i] + half[i]]));

export function textWidth(text, font) {
  if (ruler.given !== font) ruler.font = ruler.given = font;
  return ruler.measureText(text).width;
}

// A coarse map of a box, which knows where nothing has been drawn yet.
export class FreeSpace {
  constructor(box) {
    this.box = box;
    this.columns = Math.ceil(box.width / CELL) + 1;
    this.rows = Math.ceil(box.height / CELL) + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  holds([x, y], [halfWidth, halfHeight] = [0, 0]) {
    const { box } = this;
    return (
      Math.abs(x - box.x - box.width / 2) + halfWidth <= box.width / 2 &&
      Math.abs(y - box.y - box.height / 2) + halfHeight <= box.height / 2
    );
  }

  // The cost of a rectangle, after raising each of its cells to `least`.
  cover([x, y], [halfWidth, halfHeight], least = 0) {
    const { box, cells, columns, rows } = this;
    const left = Math.max(Math.floor((x - halfWidth - box.x) / CELL), 0);
    const right = Math.min(Math.floor((x + halfWidth - box.x) / CELL), columns - 1);
    const top = Math.max(Math.floor((y - halfHeight - box.y) / CELL), 0);
    const bottom = Math.min(Math.floor((y + halfHeight - box.y) / CELL), rows - 1);
    let cost = 0;
    for (let row = top; row <= bottom; row++) {
      for (let at = row * columns + left; at <= row * columns + right; at++) {
        if (cells[at] < least) cells[at] = least;
        cost += cells[at] === TAKEN ? NEVER : cells[at];
      }
    }
    return cost;
  }

  take(point, half) {
    this.cover(point, half, TAKEN);
  }

  takeDots(points, size) {
    const half = [size / 2, size / 2];
    for (const point of points) this.take(point, half);
  }

  // A label would rather not lie on a line, and still less on an arrow, but it may.
  takeLine(points, isArrow = false, width = 2) {
    const [cost, half] = [isArrow ? ARROW : LINE, [width / 2, width / 2]];
    points.slice(1).forEach(([x, y], index) => {
      const [fromX, fromY] = points[index];
      const steps = Math.min(Math.hypot(x - fromX, y - fromY) / CELL, 1000);
      for (let step = 0; step < steps; step++) {
        const part = step / steps;
        this.cover([fromX + part * (x - fromX), fromY + part * (y - fromY)], half, cost);
      }
    });
  }

  // The best spot for a label: beside its point or, if it is `centred`, on it. It should not
  // stand nearer to one of the `rivals`, the points of other labels.
  find({ at, half, needed, centred, way: before }, size, gaps, rivals) {
    let best = null;
    const consider = (centre, gap, way) => {
      if (!this.holds(centre, half)) return;
      const covered = this.cover(centre, half);
      if (covered >= NEVER && !needed) return;
      // The side that it had a frame ago wins a near tie, or moving labels would flicker.
      let cost = covered + PER_GAP * gap + (way === before ? 0 : 4 + way / 4);
      const away = (point) => Math.hypot(...edge(point, centre, half).map((v, i) => v - point[i]));
      if (rivals.some((rival) => away(rival) < away(at) - 1)) cost += MISLEADING;
      if (!best || cost < best.cost) best = { centre, cost, way, led: gap > (centred ? 1 : 0) };
    };
    if (centred) consider(at, -0.5, before);
    for (const gap of gaps) {
      if (best?.cost <= PER_GAP * gap) break;
      const reach = ((centred ? 0.1 : 0.65) + gap) * size;
      WAYS.slice(0, gaps === NEAR ? 8 : 16).forEach(([dx, dy], way) => {
        const side = Math.max(Math.abs(dx), Math.abs(dy));
        const x = at[0] + reach * dx + (half[0] * dx) / side;
        consider([x, at[1] + reach * dy + (half[1] * dy) / side], gap, way);
      });
    }
    return best;
  }
}

// `labels` have `at` and `text`, and perhaps `colour`, `needed`, `boxed` and `centred`.
// Gives back those that found room. Names that find none close by may `roam` further.
export function drawLabels(group, labels, space, { size, family }, roam = false) {
  const ways = (group.ways ??= new Map());
  const placed = [];
  const small = { size: (labels.length > MANY ? 0.8 : 0.9) * size, weight: 400 };
  const place = (label, gaps, rivals = []) => {
    const type = label.needed ? { size: label.boxed ? 0.9 * size : size, weight: 600 } : small;
    const width = textWidth(label.text, `${type.weight} ${type.size}px ${family}`);
    const [beside, above] = label.boxed ? [0.25, 0.68] : [0.1, 0.55];
    const half = [width / 2 + beside * size, above * type.size];
    const spot = space.find({ ...label, half, way: ways.get(label.text) }, type.size, gaps, rivals);
    if (!spot) return false;
    space.take(spot.centre, half);
    if (spot.led) space.takeLine([label.at, spot.centre]);
    ways.set(label.text, spot.way);
    return placed.push({ ...label, ...spot, ...type, half });
  };
  const inView = labels.filter(({ at }) => space.holds(at, [-2, -2]));
  const needed = inView.filter((label) => label.needed);
  const anchors = needed.filter(({ centred }) => !centred).map(({ at }) => at);
  for (const label of needed) place(label, ANYWHERE, anchors);
  const names = inView.filter((label) => !label.needed);
  const letters = names.reduce((sum, { text }) => sum + text.length, 0);
  const share = (0.55 * letters * small.size ** 2) / (space.box.width * space.box.height);
  const count = share <= FULL_SHARE ? Infinity : (names.length * SPARSE_SHARE) / share;
  const left = names.slice(0, Math.ceil(count)).filter((label) => !place(label, NEAR));
  if (roam) for (const label of left.reverse()) place(label, FAR);
  set(group, { class: "labels", "font-family": family });
  repeated(group, "g", placed.length).forEach((one, index) => drawLabel(one, placed[index]));
  return placed;
}

function drawLabel(group, { at, centre, half, led, text, colour, boxed, size, weight }) {
  const [leader, box, words] = children(group, ["path", "rect", "text"]);
  const [x, y] = centre;
  const kind = boxed ? "label boxed" : "label";
  set(group, { class: kind, style: `--hue:${colour ?? "currentColor"}` });
  set(leader, { d: led ? `M${pair(at)}L${pair(edge(at, centre, half))}` : "" });
  set(box, { x: x - half[0], y: y - half[1], width: 2 * half[0], height: 2 * half[1], rx: 3 });
  write(set(words, { x, y, "font-size": size, "font-weight": weight }), text);
}
