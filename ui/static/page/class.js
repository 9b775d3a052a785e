// Listens for the room's news. It shows the teacher's counts at once, and asks Python for a run
// only when the page has something new to draw.

import { pace } from "./pacing.js";
import { wake } from "./reports.js";
import { fieldName } from "./streamlit.js";

const RETRY_MILLISECONDS = 3000;

const classroom = { data: null, news: null, askedAt: 0, socket: null };

export function attend(data) {
  const before = classroom.data;
  Object.assign(classroom, { data, askedAt: 0 });
  if (!before) listenForNews();
  else if (before.path !== data.path) classroom.socket.close(); // a restart has given us a new seat
  pace();
  followNews();
}

function listenForNews() {
  const open = () => {
    const address = new URL(classroom.data.path, location.href).href.replace(/^http/, "ws");
    const socket = (classroom.socket = new WebSocket(address));
    socket.onmessage = ({ data }) => {
      classroom.news = JSON.parse(data);
      followNews();
    };
    socket.onclose = () => {
      classroom.news = null;
      setTimeout(open, RETRY_MILLISECONDS * Math.random());
    };
  };
  open();
  // A request for a run is lost while a phone sleeps, and put off while its owner types.
  setInterval(followNews, RETRY_MILLISECONDS / 3);
}

function followNews() {
  const { data, news, askedAt } = classroom;
  const label = document.querySelector("#standing");
  const text = data.counting ? withCounts(data, news) : data.says;
  if (label && label.textContent !== text) label.textContent = text;
  if (!news || Date.now() - askedAt < RETRY_MILLISECONDS) return;
  const behind = news.turn > data.turn || news.received > (data.received ?? Infinity);
  if (!behind || !data.attentive || fieldName(document.activeElement)) return;
  classroom.askedAt = Date.now();
  wake();
}

function withCounts({ says, turn }, news) {
  if (news?.here === undefined) return "";
  return says.replace("{here}", news.here).replace("{answered}", news.turn === turn ? news.answered : "…");
}
