// All that we need from Plotly and that it does not offer in public. No other file knows its
// insides, so this is the one to check when a new plotly.js puts dots or labels in a wrong place.

// Where Plotly has drawn the panel of a trace, in the form of a canvas's viewport (see panel.js).
export function plotlyViewport(plot, { xaxis = "x", yaxis = "y" } = {}) {
  const [across, up] = [xaxis, yaxis].map((id) => plot._fullLayout[`${id[0]}axis${id.slice(1)}`]);
  return {
    box: { x: across._offset, y: up._offset, width: across._length, height: up._length },
    toPixels: ([x, y]) => [across._offset + across.d2p(x), up._offset + up.d2p(y)],
    fromPixels: ([x, y]) => [across.p2c(x - across._offset), up.p2c(y - up._offset)],
  };
}

// Over the traces, but under the words that follow the pointer.
export function placeOverTraces(plot, group) {
  plot.querySelector(".infolayer").append(group);
}

// Plotly takes no "currentColor". This rule makes words in INK (see figures/base.py) follow the
// theme, also on paper, where there is no time to draw again.
export const INK_RULE =
  `.chart text[style*="fill: rgb(34, 38, 44)"] { fill: currentColor !important; }`;
