// Walks through the one-file lesson. Python has drawn each scene in every state (exports/one_file.py).

import { drawFrame, frame, onAct } from "../common/frame.js";
import { resetFields } from "../common/update.js";
import { drawPictures } from "../pictures/pictures.js";
import { unpackAll } from "./unpacking.js";

const AFRESH = { variant: "", detail: "words", picked: "" };
const reader = { ...AFRESH, place: "", told: new Set(), seen: new Set() };
let lesson;

function showScene() {
  const { place, variant, detail, picked, told, seen } = reader;
  const { side, states } = lesson.scenes[place];
  const state = (isTold) => states[[variant, detail, Number(isTold), picked].join(" ")];
  drawFrame({ side, ...(state(told.has(place)) ?? state(!told.has(place))) });
  resetFields(frame);
  for (const link of frame.querySelectorAll(".outline ol ol a")) link.classList.toggle("done", seen.has(link.hash));
  drawPictures(frame, lesson.pictures, {}, { onTried: () => told.has(place) || perform("tell") });
}

function arrive() {
  const asked = location.hash.slice(1);
  Object.assign(reader, AFRESH, { place: Object.hasOwn(lesson.scenes, asked) ? asked : Object.keys(lesson.scenes)[0] });
  reader.seen.add(`#${reader.place}`);
  scrollTo(0, 0);
  showScene();
}

function perform(name, value) {
  const { place, told } = reader;
  const { back, next, opens } = lesson.scenes[place];
  if (name === "walk" && value > 0 && opens && !told.has(place)) name = "tell";
  if (name === "walk" || name === "go") return (location.hash = { 1: next, "-1": back }[value] ?? value);
  if (name === "tell") told.add(place);
  if (name === "untell") told.delete(place);
  if (name === "detail") reader.detail = value;
  if (name === "pick") reader.picked = value;
  if (name === "control:variant") reader.variant = value.slice(1);
  showScene();
}

addEventListener("keydown", (event) => {
  const button = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const taken = event.defaultPrevented || event.composedPath()[0].matches?.("input, select, .table, pre");
  if (button && !modified && !taken) document.getElementById(button)?.click();
});

unpackAll().then((unpacked) => {
  lesson = unpacked;
  document.head.append(document.querySelector("main style")); // the typeface
  document.body.replaceChildren(frame);
  onAct(perform);
  addEventListener("hashchange", arrive);
  arrive();
});
