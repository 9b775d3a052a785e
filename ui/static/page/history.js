// Keeps the browser's address in step with the visitor's place: one entry for one move.

import { note } from "./reports.js";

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

// Streamlit asks for a run by itself. A report that overtook that would name the page just left.
addEventListener("popstate", () => (arrivingAt = note("address", location.pathname + location.search)));
