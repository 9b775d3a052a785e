// This tab's connection to the server, and what it does after each run. It starts before Streamlit.

import { drawBar } from "./bar.js";
import { attend } from "./class.js";
import { attach, wake } from "./clicks.js";
import { finishReading } from "./files.js";
import { connections, keep, post, saved, secret } from "./identity.js";
import { arrive } from "./walking.js";

const NEWS = ".st-key-refusal [role=alert], .st-key-asking [role=alert], .notice[role=status]";

let stream;

// Streamlit reports a field when it loses the focus. The browser's Back and a presenter's keys
// leave the scene without that.
function keepTyped() {
  if (Object.keys(saved.drafts).length) stream.restore();
}
addEventListener("popstate", keepTyped);

// Streamlit's connection names the tab. Its first message waits for the saved work, if there is
// any, so that the first page is already the right one.
window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    const ours = String(url).endsWith("/_stcore/stream");
    super(url, ours ? [...protocols, `tab.${secret}`] : protocols);
    if (!ours) return;
    this.addEventListener("message", takeApart);
    // Streamlit does not redraw after a lost connection, though the server may be a new one.
    if (connections.opened++) this.addEventListener("open", () => setTimeout(wake));
    stream = this;
    if (saved.work) this.restore();
  }

  restore() {
    this.restoring = post("work", {}, saved).then(({ status }) => {
      if (status >= 500) throw new Error("The saved work did not reach the server.");
      this.restoring = null;
    });
    this.restoring.catch(() => this.close());
  }

  send(message) {
    if (!this.restoring) return super.send(message);
    this.restoring.then(() => super.send(message)).catch(() => {});
  }
};

class Part extends MessageEvent {}

// The server sends a run in one piece (see bundles.py), so Streamlit lays the page out only once.
function takeApart(bundle) {
  if (bundle instanceof Part) return;
  bundle.stopImmediatePropagation();
  const lengths = new DataView(bundle.data);
  for (let end = 0; end < lengths.byteLength; ) {
    const start = end + 4;
    end = start + lengths.getUint32(end);
    bundle.target.dispatchEvent(new Part("message", { data: bundle.data.slice(start, end) }));
  }
}

// Streamlit would fetch 374 kB of icons at once. The browser does so when a page shows one.
document.fonts.load = async () => [];

let run, news;

window.pcaTab = {
  link(component) {
    const data = JSON.parse(new TextDecoder().decode(component.data));
    attach(component);
    drawBar(component.parentElement, data.bar);
    if (data.run === run) return;
    run = data.run;
    if (data.room) attend(data.room, wake);
    arrive(data.walking, keepTyped);
    // A list shows what is in use, even if the server has passed over a choice.
    for (const option of document.querySelectorAll("[data-list] [selected]")) option.selected = true;
    keep(data.saved);
    finishReading();
    requestAnimationFrame(showNews);
  },
};

// A refusal or a notice stands above the page, and the control that caused it may be far below.
function showNews() {
  const latest = document.querySelector(NEWS)?.textContent;
  if (latest && latest !== news) document.querySelector(".stMain").scrollTo(0, 0);
  news = latest;
}
