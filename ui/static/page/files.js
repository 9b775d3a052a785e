// The files that this tab sends and fetches, by routes of our own (see serving/transfers.py).

import { closeSide, element } from "../common/frame.js";
import { hasUnsavedText, keep, post, route, saved, secret } from "./identity.js";
import { wake } from "./reports.js";
import { isRunning } from "./streamlit.js";

const toast = element("p", { id: "toast", role: "status", onclick: () => say("") });
const transfer = { request: null, readAt: Infinity, timer: 0 };
const QUICK_MILLISECONDS = 300; // a file that is done sooner needs no word, which would only flash
const sentence = (name) => document.getElementById(`say-${name}`)?.textContent ?? "";

// `name` is that of a sentence in shell/messages.py.
function say(name, kind = "", ...more) {
  if (!toast.isConnected) document.body.append(toast);
  toast.className = kind;
  toast.replaceChildren(...(name ? [sentence(name), ...more] : []));
}

export function sayBriefly(name) {
  say(name);
  setTimeout(() => toast.textContent === sentence(name) && say(""), 2500);
}

export function finishReading(heard) {
  if (heard < transfer.readAt) return;
  clearTimeout(transfer.timer);
  say("");
  transfer.readAt = Infinity;
}

function upload(name, content) {
  transfer.request?.abort();
  clearTimeout(transfer.timer);
  const slowFrom = Date.now() + QUICK_MILLISECONDS;
  const request = (transfer.request = new XMLHttpRequest()); // `fetch` reports no progress
  request.open("PUT", route("upload", { size: content.size }));
  request.setRequestHeader("X-Name", encodeURIComponent(name)); // a proxy logs the address
  request.setRequestHeader("X-Tab", secret);
  request.upload.onprogress = ({ loaded, total }) =>
    Date.now() > slowFrom && say("sending", "", element("progress", { max: total, value: loaded }));
  request.onerror = () => say("not-sent", "bad");
  request.onload = () => {
    if (request.status >= 400) return say(request.status === 413 ? "too-large" : "not-sent", "bad");
    transfer.timer = setTimeout(say, slowFrom - Date.now(), "reading");
    keep({ upload: true }); // so that a server which restarts now can say what became of it
    transfer.readAt = wake();
    closeSide();
  };
  const largest = Number(document.getElementById("chooser").dataset.largest);
  request.send(content.size > largest ? null : content); // its size is enough to refuse it
}

async function download(button) {
  if (button.ariaBusy) return;
  const name = button.dataset.download;
  button.ariaBusy = "true";
  try {
    // A click also commits the field that it leaves, and a download must not overtake that.
    do await new Promise((resolve) => setTimeout(resolve, 30));
    while (isRunning());
    const response = await post("download", { name }, { drafts: saved.drafts });
    if (!response.ok) {
      wake();
      return say(response.status < 500 ? "outdated" : "not-made", "bad");
    }
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    if ("hasWork" in button.dataset) keep({ unsaved: false });
    say("");
  } catch {
    say("not-fetched", "bad");
  } finally {
    button.ariaBusy = null;
  }
}

// `navigator.clipboard` does not exist on plain HTTP, which is how a class is served.
function copyLink(button) {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) sayBriefly("copied");
}

// With the button or by hand, copying a lecture's link is what keeps the lecture.
addEventListener("copy", ({ target }) => {
  if (target.value?.includes("?lecture=")) keep({ copiedLecture: String(saved.work?.lecture) });
});

// Early, so that a change of mind can stop the press before it is reported.
addEventListener(
  "click",
  (event) => {
    if (!event.target.closest?.("button.forget")) return;
    if (hasUnsavedText() && !confirm(sentence("forget"))) return event.stopImmediatePropagation();
    document.querySelector("#paste form").reset(); // it holds what was pasted
  },
  { capture: true },
);

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button.plain");
  if (!button) return;
  const paste = document.getElementById("paste");
  if ("upload" in button.dataset) document.getElementById("chooser").click();
  if ("paste" in button.dataset) {
    paste.showModal();
    paste.querySelector("textarea").select();
  }
  if ("download" in button.dataset) download(button);
  if ("copy" in button.dataset) copyLink(button);
});

addEventListener("submit", ({ target, submitter }) => {
  if (!target.closest("#paste") || submitter?.value === "cancel") return;
  upload(sentence("pasted"), new Blob([target.querySelector("textarea").value]));
});

addEventListener("change", ({ target }) => {
  if (target.id !== "chooser" || !target.files.length) return;
  upload(target.files[0].name, target.files[0]);
  target.value = ""; // so that the same file, mended, can be chosen again
});

// A file may be dropped anywhere. The browser would otherwise leave the lesson to show it.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (kind === "drop" && file && document.getElementById("chooser")) upload(file.name, file);
  });
}
