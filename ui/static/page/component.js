// Streamlit's side of a picture. It calls this again at every change of data.

const loaded = new Set();

export default async function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const text = new TextDecoder().decode(data);
  const cut = text.indexOf("\n");
  // More may come while the libraries load.
  parentElement.latest = { ...JSON.parse(text.slice(0, cut)), json: text.slice(cut + 1) };
  const missing = parentElement.latest.libraries.filter((path) => !loaded.has(path));
  // Even an import of what is loaded would let the browser paint a page without its picture.
  if (missing.length) await Promise.all(missing.map((path) => import(new URL(path, location.href))));
  for (const path of missing) loaded.add(path);
  const { kind, listens, json, ...shown } = parentElement.latest;
  if (!parentElement.isConnected) return;
  shown[kind === "chart" ? "figure" : "scene"] = json;
  const picture = window.Pictures[kind](parentElement, shown, {
    onPick: listens && ((picked) => setTriggerValue("pick", picked)),
    onGuess: listens && ((angle) => setStateValue("guess", { angle, at: Date.now() })),
    onMove: (move) => setStateValue("move", move),
  });
  // Streamlit also cleans up after a call that a later one overtook.
  return () => parentElement.isConnected || picture.remove();
}
