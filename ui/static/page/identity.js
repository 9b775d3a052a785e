// Who this tab is, and what it keeps for a reload: the visitor's work, and what they are typing.

import { fieldName } from "./streamlit.js";

const SECRET = "pca-steps.tab";
const SAVED = "pca-steps.saved";
const SIGN_OF_LIFE_MILLISECONDS = 20_000;

// A browser that refuses storage still gets the lesson, and loses it at a reload.
function stored(key, value) {
  try {
    if (value === undefined) return JSON.parse(sessionStorage.getItem(key));
    sessionStorage.setItem(key, JSON.stringify(value));
    return value;
  } catch {
    return value;
  }
}

const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export let secret = stored(SECRET) ?? stored(SECRET, randomName());
export const load = randomName();
export const saved = { drafts: {}, ...stored(SAVED) };
export const keep = (changes) => stored(SAVED, Object.assign(saved, changes));

// A duplicated tab starts with a copy of the storage, in which the page still counts as open. So
// does a tab that the browser had put to sleep. It gives up its secret only if that is in use.
const otherTabs = new BroadcastChannel(SECRET);
otherTabs.onmessage = ({ data }) => {
  if (data.claim === secret) otherTabs.postMessage({ taken: secret });
  if (data.taken !== secret) return;
  secret = stored(SECRET, randomName());
  keep({ upload: false });
  identity.onChange?.();
};
otherTabs.postMessage({ claim: secret });
export const identity = {
  known: new Promise((resolve) => (saved.open ? setTimeout(resolve, 400) : resolve())),
  onChange: null,
};

export const route = (path, query) => `tab/${path}?${new URLSearchParams(query)}`;
export const post = (path, query, body = {}) =>
  fetch(route(path, query), {
    method: "POST",
    headers: { "X-Tab": secret },
    body: JSON.stringify(body),
    keepalive: path === "closing",
  });

let lastSignOfLife = 0;

addEventListener("input", ({ target }) => {
  const name = fieldName(target);
  if (!name) return;
  saved.drafts[name] = target.value.toWellFormed?.() ?? target.value;
  keep(target.matches("textarea") ? { unsaved: true, typed: true } : {});
  if (Date.now() - lastSignOfLife < SIGN_OF_LIFE_MILLISECONDS) return;
  lastSignOfLife = Date.now();
  post("typing").catch(() => {});
});

let reported = {};
export const draftsToReport = () => (reported = { ...saved.drafts });

// For when every report has been heard. Any other text may still be on its way.
export function keepWork(work) {
  const inUse = fieldName(document.activeElement);
  const waiting = Object.entries(saved.drafts).filter(([name, text]) => name === inUse || text !== reported[name]);
  keep({ ...work, typed: work.typed || waiting.some(([, text]) => text), drafts: Object.fromEntries(waiting) });
  reported = {};
}

export const hasUnsavedText = () => saved.typed && saved.unsaved;
const hasUnsavedLecture = () => saved.work?.lecture?.length && String(saved.work.lecture) !== saved.copiedLecture;

addEventListener("beforeunload", (event) => (hasUnsavedText() || hasUnsavedLecture()) && event.preventDefault());
addEventListener("pagehide", () => {
  keep({ open: false });
  post("closing", { load }).catch(() => {});
});
