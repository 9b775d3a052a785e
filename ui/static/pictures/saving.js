// A drawn chart as a file: SVG, or PNG at 300 dots an inch.

const [DOTS_PER_INCH, PIXELS_PER_INCH, MILLIMETRES_PER_INCH] = [300, 96, 25.4];
const END_OF_PNG_HEADER = 33;
// What the last one stands for depends on the page's language, which a saved picture does not know.
export const PAPER_TYPEFACE = "Arial, Helvetica, Liberation Sans, DejaVu Sans, sans-serif";

// `name` ends in ".svg" or ".png". Without a width on paper, the chart is as wide as on the screen.
export async function saveChart(chart, name, millimetres) {
  const figure = onPaper(chart);
  const { width, height } = figure.layout;
  const inches = millimetres ? millimetres / MILLIMETRES_PER_INCH : width / PIXELS_PER_INCH;
  const format = name.split(".").pop();
  const scale = format === "png" ? (Math.round(inches * DOTS_PER_INCH) + 0.01) / width : 1;
  const image = await Plotly.toImage(figure, { format, width, height, scale, imageDataOnly: true });
  const content = format === "png" ? withResolution(image) : [withSize(image, inches / width)];
  const href = URL.createObjectURL(new Blob(content));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// From the first words that describe a picture: "A map of the scores, with…" is map-of-the-scores.
export function nameFor(description) {
  const [start] = description.split(/[.,](?: |$)/);
  const words = start.replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? ["figure"];
  return words.slice(words[0].length <= 2 && words.length > 1 ? 1 : 0, 10).join("-").slice(0, 80);
}

// Plotly draws the crowds and the labels too. A file has neither the page's background nor its font.
function onPaper({ plot: { layout, data: shown }, fitted, placed }) {
  const data = fitted.data.map((trace, at) => ({ ...trace, visible: shown[at].visible }));
  const annotations = [...(layout.annotations ?? []), ...placed.map(asAnnotation)];
  const look = { annotations, paper_bgcolor: "white", font: { family: PAPER_TYPEFACE } };
  return { data: distinctInGrey(data), layout: { ...layout, ...look } };
}

// Printed in grey, the groups' colours are much alike. So every second group is hollow,
// unless hollow dots already stand for rows that are set aside.
function distinctInGrey(traces) {
  const groups = traces.filter(({ showlegend, marker }) => showlegend && marker?.opacity && marker.symbol);
  const taken = traces.some(({ marker }) => marker?.symbol === "circle-open");
  return traces.map((trace) => {
    if (!groups.includes(trace)) return trace;
    const { color, size } = trace.marker;
    const look =
      groups.indexOf(trace) % 2 && !taken
        ? { color: "white", line: { color, width: size / 5 } }
        : { line: { color: "#444", width: size / 14 } };
    return { ...trace, marker: { ...trace.marker, ...look, opacity: 0.95 } };
  });
}

function asAnnotation({ point: [x, y], at, centre, led, text, colour, boxed, size }) {
  const [dx, dy] = [centre[0] - at[0], centre[1] - at[1]];
  return {
    ...{ x, y, ax: dx, ay: dy, xshift: led ? 0 : dx, yshift: led ? 0 : -dy, borderpad: boxed ? 1 : 0 },
    ...{ showarrow: led, arrowhead: 0, arrowwidth: 0.6, arrowcolor: colour ?? "#777" },
    ...{ xanchor: "center", yanchor: "middle", bgcolor: boxed ? colour : undefined },
    text: text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    font: { size, color: boxed ? "white" : colour },
  };
}

function withSize(svg, inchesPerPixel) {
  const onPage = (whole, side, pixels) =>
    `${side}="${(pixels * inchesPerPixel * MILLIMETRES_PER_INCH).toFixed(1)}mm"`;
  return svg.replace(/<svg[^>]*>/, (root) => root.replace(/(width|height)="([\d.]+)"/g, onPage));
}

// The PNG's parts, with a pHYs chunk that tells Word and LaTeX how large to print it.
function withResolution(base64) {
  const png = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const chunk = new DataView(new ArrayBuffer(21));
  const perMetre = Math.round((1000 * DOTS_PER_INCH) / MILLIMETRES_PER_INCH);
  [9, 0x70485973, perMetre, perMetre].forEach((value, at) => chunk.setUint32(4 * at, value));
  chunk.setUint8(16, 1);
  chunk.setUint32(17, checksum(new Uint8Array(chunk.buffer, 4, 13)));
  const parts = [png.subarray(0, END_OF_PNG_HEADER), chunk];
  for (let at = END_OF_PNG_HEADER, view = new DataView(png.buffer); at < png.length; ) {
    const end = at + 12 + view.getUint32(at);
    if (view.getUint32(at + 4) !== chunk.getUint32(4)) parts.push(png.subarray(at, end));
    at = end;
  }
  return parts;
}

function checksum(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
