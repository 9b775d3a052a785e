// Listens for the room's news. It shows the teacher's counts at once, and asks Python for a run
// only when the page has something new to draw.

const RETRY_MILLISECONDS = 3000;
const TYPING = "textarea, input[type=text]:not([role=combobox])";

let room;

export function attend(data, rerun) {
  room ??= listen(data.path);
  Object.assign(room, { data, rerun, label: document.querySelector("#standing") });
  room.askedAt = 0;
  document.body.classList.toggle("teaching", data.teaching);
  update(room);
}

function listen(path) {
  const room = {};
  const connect = () => {
    const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }) => {
      room.news = JSON.parse(data);
      update(room);
    };
    socket.onclose = () => setTimeout(connect, RETRY_MILLISECONDS * Math.random());
  };
  connect();
  // A request for a run is lost while a phone sleeps, and put off while its owner types.
  setInterval(() => update(room), RETRY_MILLISECONDS / 3);
  return room;
}

function update(room) {
  const { data, news, label } = room;
  const text = data.teaching ? counts(data, news) : data.says;
  if (label.textContent !== text) label.textContent = text;
  if (!news || Date.now() - room.askedAt < RETRY_MILLISECONDS) return;
  const behind = data.teaching
    ? news.turn === data.turn && news.received > (data.received ?? Infinity)
    : news.turn > data.turn && data.attentive && !document.activeElement?.matches(TYPING);
  if (!behind) return;
  room.askedAt = Date.now();
  room.rerun();
}

function counts(data, news) {
  if (news?.here === undefined) return "";
  const here = `${news.here} here`;
  return data.asking && news.turn === data.turn ? `${news.answered} answered, ${here}` : here;
}
