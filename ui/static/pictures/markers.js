// Any number of markers as one SVG path. A node for each is what makes a large chart slow.

import { pair } from "./svg.js";

const spokes = (count, ...radii) =>
  Array.from({ length: count }, (_, at) => {
    const [angle, radius] = [(2 * Math.PI * at) / count, radii[at % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
const allRound = (arm) =>
  spokes(4, 1).flatMap(([s, c]) => arm.map(([x, y]) => [x * c + y * s, y * c - x * s]));
const CROSS = allRound([[0.4, 0.4], [0.4, 1.2], [-0.4, 1.2]]);

// Corners for a radius of 1, like those of Plotly's symbols, which its legend shows.
const CORNERS = {
  square: allRound([[1, 1]]),
  diamond: spokes(4, 1.3),
  "triangle-up": [[-1.15, 0.5], [1.15, 0.5], [0, -1]],
  "triangle-down": [[-1.15, -0.5], [1.15, -0.5], [0, 1]],
  cross: CROSS,
  x: CROSS.map(([x, y]) => [(x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2]),
  star: spokes(10, 1.4, 0.53),
  hourglass: [[1, 1], [-1, 1], [1, -1], [-1, -1]],
  pentagon: spokes(5, 1),
};

export const isMarker = (symbol) => symbol === "circle" || symbol in CORNERS;

// A circle is a stroke of no length, and the others are to be filled.
export function markers(points, symbol, size) {
  const corners = CORNERS[symbol]?.map((corner) => corner.map((value) => (value * size) / 2));
  const steps = corners?.map(([x, y], at) => {
    const [fromX, fromY] = corners[at - 1] ?? [0, 0];
    return pair([x - fromX, y - fromY]);
  });
  const outline = steps ? `m${steps.join(" ")}z` : "h.01";
  return points.map((point) => `M${pair(point)}${outline}`).join("");
}
