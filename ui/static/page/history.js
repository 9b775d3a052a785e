// Keeps the browser's address in step with the visitor's place: one entry for one move.

import { report } from "./reports.js";

let arrivingAt = 0; // the number of the report that told of a load, or of Back or Forward

export function showAddress(address, heard) {
  if (arrivingAt > heard) return;
  const wanted = new URL(address, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name.startsWith("embed")) wanted.searchParams.append(name, value);
  }
  // At a change of page, Streamlit has just made the entry, with the old query.
  const fresh = arrivingAt !== null || !history.state?.scene;
  if (fresh) history.replaceState({ scene: true }, "", wanted);
  else if (wanted.href !== location.href) history.pushState({ scene: true }, "", wanted);
  arrivingAt = null;
}

addEventListener("popstate", () => (arrivingAt = report("address", location.pathname + location.search, true)));
