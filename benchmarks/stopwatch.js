// Times a page from the inside, in the same way for the baseline and for our app.

(() => {
  const QUIET = 250; // ms without a change, after which the last change counts as the end
  const CHART_BOX = ".stPlotlyChart, .figure";
  const now = () => performance.timeOrigin + performance.now();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  let acted = now();
  addEventListener("pointerdown", () => (acted = now()), true);
  addEventListener("change", ({ target }) => target.type === "file" && (acted = now()), true);

  const canvases = () =>
    all(".drawing")
      .flatMap((box) => all("div", box))
      .flatMap(({ shadowRoot }) => (shadowRoot ? [shadowRoot] : []));

  // Enough of a chart to tell it from another, without reading half a million points.
  function outline({ _fullData: traces = [], layout = {} }) {
    const start = (values) =>
      typeof values === "string" ? values : Array.from(values?.slice?.(0, 8) ?? []).join();
    const marks = traces.map(({ x, y, z, marker }) => [x, y, z, marker?.color].map(start));
    return JSON.stringify([marks, layout.shapes, layout.annotations]);
  }

  const charts = () =>
    [
      ...all(".js-plotly-plot").map(outline),
      ...all(".chart .crowds path").map((path) => path.getAttribute("d").slice(0, 80)),
      ...canvases().flatMap((root) => all("path", root).map((path) => path.getAttribute("d"))),
    ].join("");
  const inView = (box) => box.getBoundingClientRect().top < innerHeight;
  const chartsInView = () => all(".js-plotly-plot").filter(inView).map(outline).join("");
  const subjects = { charts, chartsInView, scene: () => all("h2.question")[0]?.textContent + charts() };

  const complete = (subject) =>
    all("[data-test-script-state=notRunning]").length > 0 &&
    all("[data-stale=true], [data-testid=stSkeleton], .frame[aria-busy=true]").length === 0 &&
    all(CHART_BOX)
      .filter((chart) => subject !== "chartsInView" || inView(chart))
      .every((chart) => chart.querySelector(".main-svg")) &&
    all(".drawing").length ===
      canvases().filter((root) => root.querySelector("path")).length;

  // WebGL draws in another process; reading a pixel back waits for it.
  function finishWebGl() {
    for (const canvas of all("canvas.gl-canvas-context")) {
      const gl = canvas.getContext("webgl");
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  }

  async function drawn(subject, before, patience) {
    const deadline = now() + patience;
    let [seen, at] = [before, null];
    while (at === null || now() < at + QUIET) {
      await new Promise(requestAnimationFrame);
      if (all(".stException").length) throw new Error("The page shows an exception.");
      if (now() > deadline) throw new Error(`The ${subject} did not change at ${location}.`);
      // Replacing a file first empties the page, and an empty page is no answer.
      const shown = (complete(subject) && subjects[subject]()) || before;
      if (shown === seen) continue;
      await new Promise((painted) => setTimeout(painted));
      finishWebGl();
      [seen, at] = [shown, shown === before ? null : now()];
    }
    return [acted / 1000, at / 1000];
  }

  function watch(subject, patience) {
    window.stopwatch.result = drawn(subject, subjects[subject](), patience);
  }

  window.stopwatch = { drawn, watch };
})();
