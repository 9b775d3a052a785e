// Listens for the room's news. It shows the teacher's counts at once, and asks Python for a run
// only when the page has something new to draw.

import { wake } from "./reports.js";
import { fieldName } from "./streamlit.js";

const RETRY_MILLISECONDS = 3000;

const classroom = { data: null, news: null, askedAt: 0 };

export function attend(data) {
  if (!classroom.data) listenForNews(data.path);
  Object.assign(classroom, { data, askedAt: 0 });
  followNews();
}

function listenForNews(path) {
  const open = () => {
    const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }) => {
      classroom.news = JSON.parse(data);
      followNews();
    };
    socket.onclose = () => setTimeout(open, RETRY_MILLISECONDS * Math.random());
  };
  open();
  // A request for a run is lost while a phone sleeps, and put off while its owner types.
  setInterval(followNews, RETRY_MILLISECONDS / 3);
}

function followNews() {
  const { data, news, askedAt } = classroom;
  const label = document.querySelector("#standing");
  const text = data.teaching ? withCounts(data, news) : data.says;
  if (label && label.textContent !== text) label.textContent = text;
  if (!news || Date.now() - askedAt < RETRY_MILLISECONDS) return;
  const behind = data.teaching
    ? news.turn === data.turn && news.received > (data.received ?? Infinity)
    : news.turn > data.turn && data.attentive && !fieldName(document.activeElement);
  if (!behind) return;
  classroom.askedAt = Date.now();
  wake();
}

function withCounts({ says, turn }, news) {
  if (news?.here === undefined) return "";
  return says.replace("{here}", news.here).replace("{answered}", news.turn === turn ? news.answered : "…");
}
