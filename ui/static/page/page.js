// The app's one component (see shell/component.py). Streamlit calls it with what each run has drawn.

import { drawFrame, element, frame, onAct } from "../common/frame.js";
import { resetFields } from "../common/update.js";
import { drawPictures } from "../pictures/pictures.js";
import { attend } from "./class.js";
import { listenToClicker } from "./clicker.js";
import { finishReading } from "./files.js";
import { showAddress } from "./history.js";
import { keepWork } from "./identity.js";
import { acknowledge, connect, introduce, report, wake } from "./reports.js";
import { offerResults } from "./results.js";
import { onReconnection, scrollToTop } from "./streamlit.js";

const onShow = { data: {}, pictures: [], notices: "", plotly: null };

// Plotly arrives while the first screen is read, and starts once that has been painted.
document.head.append(
  element("style", { textContent: PAGE_STYLES }),
  element("link", { rel: "preload", as: "script", href: PLOTLY_PATH }),
);
onAct((name, value) => report(name, value));
onReconnection(wake);
listenToClicker();
offerResults(() => onShow.pictures);

export default function ({ data: bytes, parentElement, setStateValue }) {
  const [first, ...pictures] = new TextDecoder().decode(bytes).split("\n");
  const [data, before] = [JSON.parse(first), onShow.data];
  connect(setStateValue);
  if (frame.parentNode !== parentElement) parentElement.append(frame);
  if (data.who) return void introduce(data.who);
  if (data.again) return void wake();
  if (data.run === before.run) return;
  Object.assign(onShow, { data, pictures });

  const upToDate = acknowledge(data);
  for (const [look, on] of Object.entries(data.looks)) document.body.classList.toggle(look, on);
  if (data.language !== before.language) document.documentElement.lang = data.language;
  if (document.title !== data.title) document.title = data.title;
  drawFrame(data.parts);
  if (upToDate) resetFields(frame);
  showAddress(data.address, data.heard);
  if (upToDate) keepWork(data.saved);
  finishReading(data.heard);
  if (data.room) attend(data.room);

  // A notice stands above the scene, and the control that caused it may be far below.
  const notices = Array.from(frame.querySelectorAll(".notice"), (notice) => notice.textContent).join();
  const moved = data.place !== before.place || data.stop !== before.stop;
  if (moved || (notices && notices !== onShow.notices)) scrollToTop();
  onShow.notices = notices;
  queueMicrotask(showPictures); // apart, or Streamlit would answer a fault by removing the whole frame
  if (!onShow.plotly) setTimeout(startPlotly, frame.querySelector(".figure") ? 0 : 100);
}

function startPlotly() {
  const onerror = () => (onShow.plotly = null); // the next run tries again
  onShow.plotly ??= document.head.appendChild(element("script", { src: PLOTLY_PATH, onload: showPictures, onerror }));
}

function showPictures() {
  const { listening, looks } = onShow.data;
  const reporter = (event, name = event) => (listening[event] ? (value) => report(name, value) : undefined);
  drawPictures(frame, onShow.pictures, { ...listening, toolbar: !looks.presenting }, {
    onPick: reporter("picked"),
    onGuess: reporter("guessed"),
    onMove: reporter("moved"),
    onTried: reporter("tried", "tell"),
  });
}
