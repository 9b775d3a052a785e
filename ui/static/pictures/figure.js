// Fits a figure from Python (see figures/base.py) to the box and the type size that it has got.

import { textWidth } from "./labels.js";
import { BASE_FONT, SMALL_TYPE } from "./svg.js";

const SIZES = new Set(["size", "ax", "ay", "yshift", "standoff", "thickness", "l", "r", "t", "b"]);
const SMALLEST_TYPE = 8.5;

export function fitted(json, width, height, font) {
  const figure = { ...unpacked(JSON.parse(json), font.size / BASE_FONT), font };
  Object.assign(figure.layout, { width, height });
  const look = figure.layout.template.layout;
  const [small, title] = [{ size: SMALL_TYPE * font.size }, { font: { size: font.size } }];
  Object.assign(look.font, font);
  look.legend.font = small;
  look.xaxis = look.yaxis = { tickfont: small, title };
  if (figure.layout.yaxis?.scaleanchor) squareGrid(figure.layout, font);
  if (figure.data[0]?.meta === "cells") writeCells(figure.data[0], figure.layout, figure.font);
  return figure;
}

// Plotly would put ticks twice as close upwards as across, where a canvas has squares.
function squareGrid({ xaxis, yaxis, width, height, margin }, { size }) {
  const count = (length) => Math.max(4, Math.round(length / (4 * size)));
  xaxis.nticks ??= count(width - margin.l - margin.r);
  yaxis.nticks ??= count(height - margin.t - margin.b);
}

// Part of a figure, with its arrays decoded, and its type, dots, strokes and margins grown.
function unpacked(part, zoom, key = "", parent = "") {
  if (Array.isArray(part)) return part.map((item) => unpacked(item, zoom, key, parent));
  if (part?.dtype && !part.shape.includes(",")) return decoded(part.bdata);
  if (part && typeof part === "object") {
    for (const name in part) part[name] = unpacked(part[name], zoom, name, key);
  }
  const isSize = SIZES.has(key) || (key === "width" && parent === "line");
  return isSize && typeof part === "number" ? part * zoom : part;
}

function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Float64Array(bytes.buffer);
}

// A matrix shows its numbers wherever they can be read, and otherwise a colour bar.
function writeCells(cells, layout, { size, family }) {
  const { width, height, margin, xaxis, meta: levelNames } = layout;
  const count = cells.text.length;
  const cell = (width - margin.l - margin.r) / count;
  const fits = (line) => textWidth(line, `${xaxis.tickfont.size}px ${family}`) < cell - 4;
  if (levelNames.flatMap((name) => name.split("<br>")).every(fits)) {
    Object.assign(xaxis, { ticktext: levelNames, tickangle: 0 });
    margin.b = 3.1 * size;
  }
  const widest = Math.max(...cells.text.flat().map((text) => textWidth(text, `100px ${family}`)));
  const across = (0.86 * cell) / (widest / 100);
  const type = Math.min(1.15 * size, across, (height - margin.t - margin.b) / count / 1.15);
  if (type >= SMALLEST_TYPE) {
    cells.textfont.size = type;
  } else {
    Object.assign(cells, { texttemplate: "", showscale: true });
    margin.r = 4.5 * size;
  }
}
