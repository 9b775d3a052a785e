// The files that this tab sends and fetches, by routes of our own (see transfers.py).

import { wake } from "./clicks.js";
import { address, post, saved, secret } from "./identity.js";

const OFFLINE = "The server cannot be reached. Check your connection, and try again.";

let sending, reading, toast, dialog;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function say(words, bad = false) {
  toast ??= make("p", { role: "status", onclick: () => say("") });
  if (!toast.isConnected) document.querySelector(".stApp").append(toast);
  Object.assign(toast, { textContent: words, className: bad ? "toast bad" : "toast" });
}

export function finishReading() {
  if (reading) say("");
  reading = false;
}

function upload(name, content) {
  const largest = Number(document.querySelector("[data-largest]").dataset.largest);
  sending?.abort();
  const request = (sending = new XMLHttpRequest()); // `fetch` reports no progress
  request.open("PUT", address("upload", { size: content.size }));
  request.setRequestHeader("X-Name", encodeURIComponent(name)); // a proxy logs the address
  request.setRequestHeader("X-Tab", secret);
  request.upload.onprogress = ({ loaded, total }) =>
    say(`Sending your table: ${Math.floor((100 * loaded) / total)}%`);
  request.onerror = () => say(`Your table was not sent. ${OFFLINE}`, true);
  request.onload = () => {
    if (request.status === 413) return say("This server does not take a file so large.", true);
    if (request.status >= 400) return request.onerror();
    say("Reading your table…");
    reading = true;
    wake();
    // On a phone the sidebar covers the page.
    if (innerWidth < 768) document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click();
  };
  request.send(content.size > largest ? null : content); // its size is enough to refuse it
}

function paste() {
  if (!dialog?.isConnected) {
    const cells = make("textarea", { rows: 10, wrap: "off", required: true, spellcheck: false });
    const use = make("button", { className: "plain primary" }, "Use this table");
    const onclick = () => dialog.close();
    const cancel = make("button", { className: "plain", type: "button", onclick }, "Cancel");
    const how = "Copy the cells from your spreadsheet, with the column names, and paste them here.";
    const onsubmit = () => upload("Pasted table", new Blob([cells.value]));
    const form = make("form", { method: "dialog", onsubmit }, make("label", {}, how, cells), use, cancel);
    dialog = make("dialog", { className: "paste", ariaLabel: "Paste a table" }, form);
    document.querySelector(".stApp").append(dialog);
  }
  dialog.showModal();
  dialog.querySelector("textarea").select();
}

// A click also commits the field that it leaves, and a download must not overtake that.
async function settled() {
  const busy = ["running", "rerunRequested"];
  const { dataset } = document.querySelector(".stApp");
  do await new Promise((resolve) => setTimeout(resolve, 30));
  while (busy.includes(dataset.testScriptState) && dataset.testConnectionState === "CONNECTED");
}

async function download(button) {
  if (button.ariaBusy) return;
  const name = button.dataset.download;
  button.ariaBusy = "true";
  try {
    await settled();
    const response = await post("download", { name }, { drafts: saved.drafts });
    if (!response.ok) {
      wake();
      return say(response.status < 500 ? await response.text() : "The file could not be made.", true);
    }
    const href = URL.createObjectURL(await response.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    say("");
  } catch {
    say(`The file was not downloaded. ${OFFLINE}`, true);
  } finally {
    button.ariaBusy = null;
  }
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("button.plain");
  if (!button) return;
  if (button.matches(".forget")) dialog?.remove(); // it still holds what was pasted
  if ("upload" in button.dataset) document.querySelector("[data-largest]").click();
  if ("paste" in button.dataset) paste();
  if ("download" in button.dataset) download(button);
});

addEventListener("change", ({ target }) => {
  if (!target.matches("[data-largest]") || !target.files.length) return;
  upload(target.files[0].name, target.files[0]);
  target.value = ""; // so that the same file, mended, can be chosen again
});

// A file may be dropped anywhere. The browser would otherwise leave the lesson to show it.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (kind === "drop" && file && document.querySelector("[data-largest]")) upload(file.name, file);
  });
}
