// Records a drag of `handle`: when the pointer moved, and when the numbers beside it changed.

(handle) => {
  const root = handle.closest(".canvas");
  const record = { moves: [], updates: [] };
  const moveTo = new Map(); // from a point's place to the number of the move that put it there
  let [answered, numbers] = [null, root.querySelector(".readout").textContent];
  addEventListener("pointermove", (event) => record.moves.push(event.timeStamp), true);

  // The drawing that Python sends holds the points from which its numbers were worked out.
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const value = parse(...given);
    answered = value?.handles?.points[0].slice(0, 2).join(", ") ?? answered;
    return value;
  };

  let place;
  new MutationObserver(() => {
    const latest = record.moves.length - 1;
    if (place !== (place = handle.getAttribute("aria-description"))) moveTo.set(place, latest);
    if (numbers === (numbers = root.querySelector(".readout").textContent)) return;
    // A line's numbers are precomputed, so they always reflect the latest move.
    const reflected = answered === null ? latest : (moveTo.get(answered) ?? -1);
    setTimeout(() => record.updates.push([performance.now(), reflected])); // after the paint
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["aria-description"] });
  window.record = record;
};
