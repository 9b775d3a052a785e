// Who this tab is, and what it keeps for a reload: the visitor's work, and what they are typing.

const SECRET = "pca-steps.tab";
const SAVED = "pca-steps.saved";
const TYPED = ".stTextArea textarea, .stTextInput input";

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

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return stored(SECRET, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

export let secret = stored(SECRET) ?? newSecret();
export const saved = { drafts: {}, ...stored(SAVED) };
export const connections = { opened: 0 };

// A duplicated tab starts with a copy of the storage. It gives up a secret that is in use.
const others = new BroadcastChannel(SECRET);
others.onmessage = ({ data }) => {
  if (data.claim === secret) others.postMessage({ taken: secret });
  if (data.taken !== secret) return;
  secret = newSecret();
  stored(SAVED, Object.assign(saved, { upload: false }));
  if (connections.opened) location.reload();
};
others.postMessage({ claim: secret });

export const address = (path, query) => `tab/${path}?${new URLSearchParams(query)}`;
export const post = (path, query, body) =>
  fetch(address(path, query), {
    method: "POST",
    headers: { "X-Tab": secret },
    body: JSON.stringify(body),
  });

const fieldName = (element) =>
  element?.matches(TYPED) && element.closest(".stElementContainer").className.match(/st-key-(\S+)/)?.[1];

addEventListener("input", ({ target }) => {
  const name = fieldName(target);
  if (!name) return;
  saved.drafts[name] = target.value;
  stored(SAVED, saved);
});

// By the end of a run, the server has all text but that of the field in use.
export function keep(work) {
  const inUse = fieldName(document.activeElement);
  const drafts = inUse in saved.drafts ? { [inUse]: saved.drafts[inUse] } : {};
  stored(SAVED, Object.assign(saved, work, { drafts }));
}
