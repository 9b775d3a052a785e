// Draws the drawings that Python describes (see marks.py) and reports the pointer. No PCA here.

import { Dial, frameAt, Orbit, Points } from "./handles.js";
import { drawPanel, viewport } from "./panel.js";
import { BASE_FONT, children, clamp, repeated, set, write } from "./svg.js";

export class Canvas {
  constructor(parent, styles) {
    this.host = parent.appendChild(document.createElement("div"));
    const [sheet, root] = children(this.host.attachShadow({ mode: "open" }), ["style", "div"]);
    write(sheet, styles);
    this.root = set(root, { class: "canvas", role: "group" });
    this.watcher = new ResizeObserver(() => this.extent() === this.drawnAt || this.redraw());
    this.watcher.observe(this.root);
  }

  show({ drawing, alternative, act = 0, guess, guesses = [], answerShown = null }, reports = {}) {
    const [before, wasShown] = [this.drawing?.id, this.answerShown];
    Object.assign(this, { guesses, answerShown, reports });
    set(this.root, { "aria-label": alternative });
    if (drawing !== this.text) this.receive(JSON.parse(drawing), guess);
    this.text = drawing;
    const fresh = this.drawing.id !== before;
    if (fresh || act !== this.act) this.perform(act, !fresh);
    // In a vote, the pinned line is the answer that Python has.
    if (Number.isFinite(guess) && this.drawing.dial) this.pinned = frameAt(this.drawing.dial, guess);
    else if (answerShown === false) this.pinned = null;
    if (answerShown) this.flags.add("revealed");
    else if (answerShown === false || wasShown) this.flags.delete("revealed");
    this.redraw();
  }

  // The state after some presses of a clicker. A withheld answer stops the acts short of it.
  perform(count, moving) {
    const { acts = [], start = 0 } = this.drawing;
    const reveal = acts.findIndex(({ flags }) => flags?.includes("revealed"));
    const allowed = this.answerShown === false && reveal >= 0 ? reveal : acts.length;
    const done = acts.slice(0, Math.min(count, allowed));
    const stops = done.map(({ go }) => go).filter((go) => go !== undefined);
    const seconds = count > this.act ? (done.at(-1)?.seconds ?? 1) : 0.6;
    this.flags = new Set(done.flatMap(({ flags = [] }) => flags));
    if (moving) this.glide(stops.at(-1) ?? start, seconds);
    else stops.forEach((frame) => this.jump(frame));
    this.act = count;
  }

  remove() {
    this.stop();
    this.watcher.disconnect();
    this.host.remove();
  }

  // A fresh dial starts at the angle `guess`, if there is one.
  receive(drawing, guess) {
    const { id, start = 0, dial, orbit, handles } = drawing;
    if (id !== this.drawing?.id) {
      const frame = dial && Number.isFinite(guess) ? frameAt(dial, guess) : start;
      this.stop();
      Object.assign(this, { frame, pinned: null, held: false, view: null, tried: false });
      Object.assign(this, { flags: new Set(), visited: new Set([frame]) });
      if (orbit) this.handle = new Orbit(this, orbit);
      else this.handle = dial ? new Dial(this) : handles && new Points(this, handles);
    } else if (handles?.answered < this.drawing.handles?.answered) {
      return; // overtaken by the answer to a later move
    }
    this.drawing = drawing;
    this.redraw();
  }

  // Drawing

  redraw() {
    this.waiting ??= requestAnimationFrame(() => {
      this.waiting = null;
      if (this.root.isConnected) this.draw();
    });
  }

  extent() {
    return `${this.root.offsetWidth} ${this.root.offsetHeight}`;
  }

  // A description with every table and shared value looked up.
  at(spec, frame = spec.pinned ? (this.pinned ?? 0) : this.frame) {
    const { tables, shared } = this.drawing;
    const row = ({ along }) => (along === undefined ? frame : this.handle.cell(frame)[along]);
    const look = (value) =>
      value?.each ? tables[value.each][row(value)] : value?.shared ? shared[value.shared] : value;
    return Object.fromEntries(Object.entries(spec).map(([key, value]) => [key, look(value)]));
  }

  shows(spec) {
    return (!spec.when || this.flags.has(spec.when)) && (!spec.pinned || this.pinned !== null);
  }

  draw() {
    const { panels, grid } = this.drawing;
    const parts = children(this.root, ["div", "div", ...panels.map(() => "svg")]);
    this.drawReadout(set(parts[0], { class: "readout" }));
    this.drawControls(set(parts[1], { class: "controls" }));
    set(this.root, { "data-panels": panels.map(({ area }) => area).join(" ") });
    panels.forEach((panel, index) => set(parts[index + 2], { class: panel.area }));
    // Measuring forces a layout, which a drag can do without.
    if (!this.sizes || !this.held) {
      const { fontSize, fontFamily } = getComputedStyle(this.root);
      this.font = { size: parseFloat(fontSize), family: fontFamily };
      this.sizes = parts.slice(2).map((svg) => svg.getBoundingClientRect());
      this.drawnAt = this.extent();
    }
    this.zoom = this.font.size / BASE_FONT; // dots and strokes grow with the type
    panels.forEach((panel, index) => {
      const [svg, { width, height }] = [parts[index + 2], this.sizes[index]];
      const shown = { ...this.at(panel), grid, longestTick: this.longestTick(panel) };
      const view = viewport(shown, [width, height], this.font);
      if (panel.area === "main") this.view = view; // the handle's place, among the marks, needs it
      const handles = drawPanel(svg, shown, this.marksOf(panel), view, this.font);
      if (panel.area !== "main") return;
      this.listen(svg);
      if (this.handle) this.handle.draw(handles);
      else handles.replaceChildren();
    });
  }

  // On the upright axis, in any frame, so that the panel holds still while its ticks change.
  longestTick({ ticks }) {
    const frames = ticks?.each ? this.drawing.tables[ticks.each] : [ticks];
    const texts = frames.flatMap((both) => both?.[1] ?? []).map(([, text]) => text);
    return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
  }

  marksOf({ area, marks }) {
    const shown = marks.filter((spec) => this.shows(spec)).map((spec) => this.markOf(spec));
    if (area !== "main" || !this.handle) return shown;
    const opacity = clamp(2 / Math.sqrt(this.guesses.length), [0.18, 0.5]);
    const faint = { kind: "path", guess: true, colour: "#8a8f98", width: 2, opacity };
    const fan = this.guesses.map((points) => ({ ...faint, points }));
    const obstacle = { kind: "obstacle", points: this.handle.spots, width: this.handle.size };
    return [...fan, ...shown, obstacle];
  }

  markOf(spec) {
    const mark = this.at(spec);
    if (mark.trail) mark.points = [...this.visited].flatMap((at) => this.at(spec, at).points);
    if (mark.members) mark.points = mark.members.map((member) => mark.points[member]);
    return mark;
  }

  drawReadout(box) {
    const lines = (this.drawing.readout ?? [])
      .filter((spec) => this.shows(spec))
      .map((spec) => this.at(spec));
    repeated(box, "p", lines.length).forEach((element, index) => {
      const { text, colour, plain, monospace, alone } = lines[index];
      const kind = monospace ? "monospace" : plain ? "plain" : alone ? "alone" : "";
      write(set(element, { style: `--hue:${colour}`, class: kind }), text);
    });
  }

  drawControls(box) {
    const { slider, frames, pause } = this.drawing;
    const withheld = this.answerShown === false;
    const buttons = (this.drawing.buttons ?? []).filter(
      (spec) => this.shows(spec) && !(withheld && (spec.raise ?? spec.when) === "revealed"),
    );
    const made = children(box, [...buttons.map(() => "button"), ...(slider ? ["input"] : [])]);
    buttons.forEach((spec, index) => {
      const button = write(made[index], spec.play && this.playing ? pause : spec.label);
      button.classList.toggle("primary", Boolean(spec.primary));
      button.ariaPressed = spec.toggle ? this.flags.has(spec.toggle) : null;
      button.onclick = () => this.press(this.at(spec, this.goal ?? this.frame));
    });
    if (!slider) return;
    const { label, text } = this.at(slider);
    const input = set(made.at(-1), { type: "range", max: frames - 1, "aria-label": label });
    set(input, { "aria-valuetext": text }).value = this.frame;
    input.oninput = () => {
      this.jump(input.valueAsNumber);
      this.reportTry();
    };
  }

  // Where a button reveals the answer, nothing else counts as a try.
  reportTry(raised) {
    const revealing = this.drawing.buttons?.some(({ raise }) => raise === "revealed");
    if (this.tried || (revealing && raised !== "revealed")) return;
    if (this.drawing.finish?.includes(this.goal ?? this.frame) === false) return;
    this.tried = true;
    this.reports.onTried?.();
  }

  // Frames

  press({ pin, raise, toggle, go, play, add, remove, seconds = 0.6 }) {
    if (pin) this.pinned = this.frame;
    if (pin) this.handle?.release();
    if (raise) this.flags.add(raise);
    if (toggle && !this.flags.delete(toggle)) this.flags.add(toggle);
    if (go !== undefined) this.glide(go, seconds);
    if (play && this.playing) this.stop();
    else if (play) this.play(play);
    if (add) this.handle.addNear(add);
    if (remove) this.handle.discard();
    this.redraw();
    this.reportTry(raise);
  }

  // The frames to a goal; a dial goes the short way round.
  distance(goal) {
    const { frames, dial } = this.drawing;
    const direct = goal - this.frame;
    return dial ? direct - frames * Math.round(direct / frames) : direct;
  }

  reach(frame) {
    const { frames } = this.drawing;
    const steps = this.distance(frame);
    for (let step = 1; step <= Math.abs(steps); step++) {
      this.visited.add((this.frame + step * Math.sign(steps) + frames) % frames);
    }
    this.frame = frame;
    this.redraw();
  }

  jump(frame) {
    this.stop();
    this.reach(frame);
  }

  glide(goal, seconds) {
    this.stop();
    const { frames = 1 } = this.drawing;
    const [from, steps, started] = [this.frame, this.distance(goal), performance.now()];
    const advance = () => {
      const done = Math.min(1, (performance.now() - started) / (1000 * seconds));
      const straight = (from + Math.round(done * steps) + frames) % frames;
      this.reach(this.drawing.orbit ? this.handle.between(from, goal, done) : straight);
      if (done < 1) this.animation = requestAnimationFrame(advance);
      else this.stop();
    };
    this.goal = goal;
    this.animation = requestAnimationFrame(advance);
  }

  play(seconds) {
    const last = this.drawing.frames - 1;
    if (this.frame === last) this.frame = 0;
    this.glide(last, (seconds * (last - this.frame)) / last);
    this.playing = true;
  }

  stop() {
    cancelAnimationFrame(this.animation);
    Object.assign(this, { goal: null, playing: false });
  }

  // The pointer

  listen(svg) {
    const { handle } = this;
    const pixel = ({ clientX, clientY }) => {
      const { left, top } = svg.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    set(svg, { "data-handle": handle?.constructor.name.toLowerCase() ?? "none" });
    svg.onpointerdown = (event) => {
      if (event.button !== 0 || !handle) return;
      this.held = handle.grab(pixel(event), event.pointerType === "touch");
      svg.setPointerCapture(event.pointerId);
    };
    svg.onpointermove = (event) => this.held && handle.drag(pixel(event));
    svg.onpointerup = svg.onpointercancel = () => {
      if (!this.held) return;
      this.held = false;
      handle.release();
      this.redraw();
      this.reportTry();
    };
    svg.onkeydown = (event) => event.defaultPrevented && this.reportTry(); // a handle took the key
    svg.ondblclick = (event) => handle?.doubleClick?.(pixel(event));
  }
}
