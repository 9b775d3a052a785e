// Tells Python what the visitor does (see shell/reports.py). Each report has a number, and is sent
// until Python has acknowledged it.

import { frame } from "../common/frame.js";
import { draftsToReport, identity, keep, load, saved, secret } from "./identity.js";

const PATIENCE_MILLISECONDS = 2000;

const line = { reports: [], count: 0, hello: null, place: "", sent: 0, sentAt: 0, send: null };

function flush() {
  const { reports, hello, count } = line;
  Object.assign(line, { sent: count, sentAt: Date.now() });
  line.send?.("said", { load, hello, reports });
}

// It goes with the next request.
export function note(name, value = "") {
  // Streamlit reports a field only when it loses the focus, which a clicker or Back does not cause.
  if (Object.keys(saved.drafts).length) line.reports.push([++line.count, "drafts", draftsToReport(), ""]);
  line.reports.push([++line.count, name, value, line.place]);
  frame.setAttribute("aria-busy", true);
  return line.count;
}

// One request is on its way at a time, so quick presses are answered together, and in order.
export function report(name, value) {
  const waiting = line.reports.some(([number]) => number <= line.sent);
  note(name, value);
  if (!waiting || Date.now() - line.sentAt > PATIENCE_MILLISECONDS) flush();
}

export function wake() {
  note("wake");
  flush();
  return line.count;
}

export async function introduce(nonce = Math.random()) {
  await identity.known;
  keep({ open: true });
  if (line.hello?.nonce === nonce) return;
  line.hello = { nonce, secret, saved, address: location.pathname + location.search, framed: top !== self };
  flush();
}

export function connect(send) {
  line.send = send;
  identity.onChange = introduce;
}

// Says whether Python has now heard everything.
export function acknowledge({ heard, place, greeting }) {
  if (line.hello?.nonce === greeting) line.hello = null;
  Object.assign(line, { place, reports: line.reports.filter(([number]) => number > heard) });
  if (line.count > line.sent) flush();
  frame.setAttribute("aria-busy", line.reports.length > 0);
  return !line.reports.length;
}

// The server was told that this page had closed, but the browser has kept it for Back.
addEventListener("pageshow", ({ persisted }) => persisted && introduce());
