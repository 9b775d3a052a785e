// What can be grabbed in a canvas: a dial that turns the frames, a drawing that turns in space, or
// points that Python answers.

import { clamp, nearest, repeated, set } from "./svg.js";

const MOST_IN_FLIGHT = 2; // more unanswered moves than this only add lag
const KEY_STEPS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function onArrow(event, step) {
  if (!(event.key in KEY_STEPS)) return;
  event.preventDefault();
  step(...KEY_STEPS[event.key].map((value) => value * (event.shiftKey ? 10 : 1)));
}

export function frameAt({ angles }, angle) {
  const tip = (turn) => [Math.cos(turn), Math.sin(turn)];
  return nearest(angles.map(tip), tip(angle))[0];
}

export class Dial {
  constructor(canvas) {
    this.canvas = canvas;
  }

  // At its point, or as far along the way there as the panel reaches.
  get pixel() {
    const { drawing, frame, view, zoom } = this.canvas;
    const [from, to] = [[0, 0], drawing.dial.points[frame]].map(view.toPixels);
    const { x, y, width, height } = view.box;
    const walls = [[x, x + width], [y, y + height]];
    const parts = walls.map(([low, high], i) => {
      const within = clamp(to[i], [low + 13 * zoom, high - 13 * zoom]);
      return within === to[i] ? 1 : (within - from[i]) / (to[i] - from[i]);
    });
    return from.map((start, i) => start + clamp(Math.min(...parts), [0, 1]) * (to[i] - start));
  }

  get spots() {
    return [this.canvas.view.fromPixels(this.pixel)];
  }

  get size() {
    return 22;
  }

  draw(group) {
    const { canvas } = this;
    const { label, points, text } = canvas.at(canvas.drawing.dial);
    const [cx, cy] = this.pixel;
    const [handle] = repeated(group, "circle", 1);
    set(handle, { cx, cy, r: (this.size / 2) * canvas.zoom, class: "dial" });
    set(handle, { tabindex: 0, role: "slider", "aria-label": label });
    set(handle, { "aria-valuenow": canvas.frame, "aria-valuemax": points.length - 1 });
    set(handle, { "aria-valuetext": text }).onkeydown = (event) =>
      onArrow(event, (x, y) => canvas.jump((canvas.frame + x + y + points.length) % points.length));
  }

  grab(pixel) {
    this.drag(pixel);
    return true;
  }

  drag(pixel) {
    const { drawing, view } = this.canvas;
    this.canvas.jump(nearest(drawing.dial.points, view.fromPixels(pixel))[0]);
  }

  release() {
    const { drawing, frame, reports } = this.canvas;
    if (reports.onGuess) reports.onGuess(drawing.dial.angles[frame]);
  }
}

// The frames are a grid. A drag across goes round and round, and one up or down stops at the ends.
export class Orbit {
  spots = [];

  constructor(canvas, [across, down]) {
    Object.assign(this, { canvas, across, down });
  }

  cell(frame) {
    return [frame % this.across, Math.floor(frame / this.across)];
  }

  moved(frame, right, lower) {
    const { across, down } = this;
    const [column, row] = this.cell(frame);
    const round = (((column + Math.round(right)) % across) + across) % across;
    return round + across * clamp(row + Math.round(lower), [0, down - 1]);
  }

  // Part of the way from one frame to another, the short way round.
  between(from, to, part) {
    const [right, lower] = this.cell(to).map((place, i) => place - this.cell(from)[i]);
    const short = right - this.across * Math.round(right / this.across);
    return this.moved(from, part * short, part * lower);
  }

  draw() {}

  grab(pixel) {
    this.start = { pixel, frame: this.canvas.frame };
    return true;
  }

  drag([x, y]) {
    const { pixel, frame } = this.start;
    const steps = 200 / this.canvas.view.box.height;
    this.canvas.jump(this.moved(frame, (x - pixel[0]) * steps, (y - pixel[1]) * steps));
  }

  release() {}
}

// The dot moves at once, and Python answers with the rest.
export class Points {
  constructor(canvas, { points, answered }) {
    Object.assign(this, { canvas, points, moves: answered, held: null, chosen: null });
  }

  get spec() {
    return this.canvas.drawing.handles;
  }

  get spots() {
    return this.points;
  }

  get size() {
    const { view, zoom } = this.canvas;
    return this.points.length > 40 || view.box.height < 300 * zoom ? 11 : 15;
  }

  draw(group) {
    const { label, place, decimal, colours } = this.spec;
    const written = (value) => String(value).replace(".", decimal);
    const size = this.size * this.canvas.zoom;
    const { box, toPixels } = this.canvas.view;
    const look = [Object.values(box), size, colours].join();
    repeated(group, "rect", this.points.length).forEach((handle, index) => {
      if (handle.point === this.points[index] && handle.look === look) return; // all but one
      const [x, y, squared] = Object.assign(handle, { point: this.points[index], look }).point;
      const [left, top] = toPixels([x, y]).map((value) => value - size / 2);
      set(handle, { x: left, y: top, width: size, height: size, rx: squared ? 1 : size });
      set(handle, { class: "point", fill: colours[squared] ?? colours[0], tabindex: 0 });
      set(handle, { role: "button", "aria-label": label.replace("{number}", index + 1) });
      const where = place.replace("{x}", written(x)).replace("{y}", written(y));
      set(handle, { "aria-description": where });
      handle.onfocus = () => (this.chosen = index);
      handle.onkeydown = (event) => {
        if (event.key === "Delete" || event.key === "Backspace") {
          event.preventDefault();
          this.discard(index);
        }
        const [atX, atY] = this.points[index] ?? [];
        onArrow(event, (dx, dy) => this.place(index, [atX + dx / 10, atY + dy / 10]));
      };
    });
  }

  under(pixel, reach) {
    const { view, zoom } = this.canvas;
    const [index, gap] = nearest(this.points.map(view.toPixels), pixel);
    return gap <= reach * zoom ? index : null;
  }

  grab(pixel, byFinger) {
    const spot = this.canvas.view.fromPixels(pixel);
    const onBoard = spot.every((value) => value === clamp(value, this.spec.bounds));
    const found = this.under(pixel, byFinger ? 24 : 12);
    const [, , group] = this.points[nearest(this.points, spot)[0]];
    this.chosen = this.held = found ?? (onBoard ? this.add(spot, group) : null);
    if (this.held !== null) this.connect();
    return this.held !== null;
  }

  drag(pixel) {
    this.place(this.held, this.canvas.view.fromPixels(pixel));
  }

  release() {
    this.socket?.close();
    this.held = null;
    this.canvas.reports.onMove(this.move());
  }

  doubleClick(pixel) {
    const index = this.under(pixel, 12);
    if (index !== null) this.discard(index);
  }

  place(index, spot, group = this.points[index][2]) {
    const tidy = spot.map((value) => Math.round(100 * clamp(value, this.spec.bounds)) / 100);
    this.points[index] = [...tidy, group];
    this.changed();
  }

  // At the first spot on a spiral where it hides no other point, or else at the emptiest.
  addNear([x, y, group]) {
    const wanted = this.spec.bounds[1] / 16;
    const spots = Array.from({ length: 180 }, (unused, step) => {
      const [radius, angle] = [0.55 * wanted * Math.sqrt(step), 2.4 * step];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
    const gaps = spots.map((spot) => Math.min(nearest(this.points, spot)[1], wanted));
    this.add(spots[gaps.indexOf(Math.max(...gaps))], group);
  }

  add(spot, group) {
    if (this.points.length >= this.spec.count[1]) return null;
    this.chosen = this.points.length;
    this.place(this.chosen, spot, group);
    return this.chosen;
  }

  discard(index = Math.min(this.chosen ?? Infinity, this.points.length - 1)) {
    if (this.points.length <= this.spec.count[0]) return;
    this.points.splice(index, 1);
    this.chosen = null;
    this.changed();
  }

  // Streamlit hears of finished moves only. Those in mid-drag take a quicker way to Python.
  changed() {
    this.moves += 1;
    if (this.held === null) this.canvas.reports.onMove(this.move());
    else this.ask();
    this.canvas.redraw();
  }

  move() {
    return { ...this.spec.context, number: this.moves, points: structuredClone(this.points) };
  }

  // Open for one drag. Should it fail, the numbers still catch up when the point is let go.
  connect() {
    const url = new URL(this.spec.ask, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.socket?.close();
    Object.assign(this, { socket: new WebSocket(url), inFlight: 0, asked: this.moves });
    this.socket.onopen = () => this.ask();
    this.socket.onmessage = ({ data }) => {
      const drawing = JSON.parse(data);
      if (drawing.id === this.canvas.drawing.id) this.canvas.receive(drawing);
      this.inFlight -= 1;
      this.ask();
    };
  }

  // A mouse may report several moves in one frame, and only one answer can be shown.
  ask() {
    this.waiting ??= requestAnimationFrame(() => this.send());
  }

  send() {
    this.waiting = null;
    const ready = this.socket?.readyState === WebSocket.OPEN && this.inFlight < MOST_IN_FLIGHT;
    if (!ready || this.asked === this.moves) return;
    this.asked = this.moves;
    this.inFlight += 1;
    this.socket.send(JSON.stringify(this.move()));
  }
}
