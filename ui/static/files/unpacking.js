// Unpacks what a file that opens offline carries (see exports/packing.py).

async function unpack(id) {
  const packed = atob(document.getElementById(id).textContent);
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}

// Gives `pictures`, as `drawPictures` wants them, and whatever else was packed with them.
export async function unpackAll() {
  const [plotly, content] = await Promise.all([
    unpack("packed-plotly"),
    unpack("packed-pictures"),
    document.fonts.load('1em "Source Sans"'), // labels are placed by their measured width
  ]);
  document.head.append(Object.assign(document.createElement("script"), { textContent: plotly }));
  const { pictures, strings, ...rest } = JSON.parse(content);
  // Every other piece numbers a shared string.
  const whole = (text) => text.split("\0").map((piece, at) => (at % 2 ? JSON.stringify(strings[piece]) : piece));
  return { pictures: pictures.map((text) => whole(text).join("")), ...rest };
}
