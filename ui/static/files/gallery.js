// Unpacks the pictures of a file that opens offline (see exports/gallery.py), and draws them.

async function unpack(id) {
  const packed = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}

const gallery = Promise.all([
  unpack("packed-plotly"),
  unpack("packed-pictures"),
  document.fonts.load('1em "Source Sans"'), // labels are placed by their measured width
]).then(([plotly, pictures]) => {
  document.head.append(Object.assign(document.createElement("script"), { textContent: plotly }));
  return JSON.parse(pictures);
});

// Draws every picture inside `parent` that is on show.
window.drawPictures = async (parent, toolbar) => {
  const { pictures, strings } = await gallery;
  for (const box of parent.querySelectorAll("[data-picture]:not([data-drawn])")) {
    if (box.closest("[hidden]")) continue;
    const { picture, alternative } = box.dataset;
    const pieces = pictures[picture].split("\0"); // every other one numbers a shared string
    const text = pieces.map((piece, at) => (at % 2 ? JSON.stringify(strings[piece]) : piece)).join("");
    box.dataset.drawn = "";
    if (box.className === "scene") window.Pictures.canvas(box, { scene: text, alternative, act: 0 });
    else window.Pictures.chart(box, { figure: text, alternative, toolbar });
  }
};
