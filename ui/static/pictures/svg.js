// What charts and canvases both draw with.

const SVG = "http://www.w3.org/2000/svg";
export const BASE_FONT = 14; // Python gives every size for type of this many pixels
export const SMALL_TYPE = 0.93; // of ticks and legends, beside the page's type

// Most attributes are the same as a frame ago, and asking the DOM costs as much as telling it.
export function set(element, attributes) {
  const known = (element.known ??= {});
  for (const name in attributes) {
    if (known[name] !== attributes[name]) element.setAttribute(name, attributes[name]);
    known[name] = attributes[name];
  }
  return element;
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
  return element;
}

export const shape = (tag) => document.createElementNS(SVG, tag);

// Give `parent` one child for each tag, keeping those that it has: focus and touches stay on them.
export function children(parent, tags) {
  while (parent.children.length > tags.length) parent.lastChild.remove();
  return tags.map((tag, index) => {
    const old = parent.children[index];
    if (old?.localName === tag) return old;
    const inSvg = tag === "svg" || parent.namespaceURI === SVG;
    const made = inSvg ? shape(tag) : document.createElement(tag);
    if (old) old.replaceWith(made);
    else parent.append(made);
    return made;
  });
}

export const repeated = (parent, tag, count) => children(parent, Array(count).fill(tag));
export const pair = ([x, y]) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`;
export const clamp = (value, [low, high]) => Math.min(high, Math.max(low, value));
export const inBox = ([x, y], box) =>
  x === clamp(x, [box.x, box.x + box.width]) && y === clamp(y, [box.y, box.y + box.height]);

// The position of the point nearest to a spot, and how far away it is.
export function nearest(points, [x, y]) {
  const gaps = points.map(([px, py]) => Math.hypot(px - x, py - y));
  const least = Math.min(...gaps);
  return [gaps.indexOf(least), least];
}
