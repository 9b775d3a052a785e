// The buttons that take a result away (see screens/results.py).

import { element } from "../common/frame.js";
import { Chart } from "../pictures/chart.js";
import { PAPER_TYPEFACE, saveChart } from "../pictures/saving.js";
import { sayBriefly } from "./files.js";

// A journal's column. Laid out on these pixels, its type is 7.5 points and its ticks are 7.
const COLUMN = { millimetres: 85, width: 450, height: 420, type: 14 };

// `pictures` gives the JSON of those on the page.
export function offerResults(pictures) {
  addEventListener("click", ({ target }) => {
    const button = target.closest?.("button.plain");
    if (button?.dataset.text) copy(button.dataset);
    if (button?.dataset.save && window.Plotly) {
      const { picture } = button.closest(".result").querySelector(".figure").dataset;
      saveForAColumn(pictures()[picture], button.dataset.save);
    }
  });
}

// It is drawn afresh and out of sight, so that the file is the same from a phone or a projector.
async function saveForAColumn(figure, name) {
  const { millimetres, width, height, type } = COLUMN;
  const box = element("div", { inert: true });
  box.style.cssText = `position: fixed; left: -200vw; width: ${width}px; height: ${height}px;
    visibility: hidden; font-family: ${PAPER_TYPEFACE}; --scene-font: ${type}px`;
  document.body.append(box);
  const chart = new Chart(box);
  try {
    chart.show({ figure, toolbar: false });
    await new Promise((resolve) => setTimeout(resolve)); // a legend that wraps moves the axes
    await saveChart(chart, name, millimetres);
  } finally {
    chart.remove();
    box.remove();
  }
}

// `navigator.clipboard` does not exist on plain HTTP, which is how a class is served.
function copy({ text, html }) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    if (html) event.clipboardData.setData("text/html", html);
    event.preventDefault();
  };
  const selected = element("p", { textContent: "…" }); // Safari copies only if something is
  selected.style.cssText = "position: fixed; opacity: 0; user-select: text";
  getSelection().selectAllChildren(document.body.appendChild(selected));
  addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  selected.remove();
  if (copied) sayBriefly("copied");
}
