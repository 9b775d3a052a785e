// Puts the bar that Python describes (see bar.py) in its place.
//
// An item is updated and never replaced, or a quick second click on Next, the keyboard's focus and
// an open menu would all be lost with it.

const bar = Object.assign(document.createElement("div"), { className: "foot" });

export function drawBar(parent, markup) {
  if (bar.parentNode !== parent) parent.append(bar);
  // eslint-disable-next-line no-restricted-properties -- Python escapes it, and it has no user's text
  const wanted = [...document.createRange().createContextualFragment(markup).children];
  for (const item of [...bar.children]) if (!wanted.some(({ id }) => id === item.id)) item.remove();
  wanted.forEach((item, at) => {
    const [shown, source] = [bar.children[at] ?? null, item.cloneNode(true)];
    if (shown?.id !== item.id) bar.insertBefore(item, shown);
    else if (!source.isEqualNode(shown.source)) update(shown, item);
    bar.children[at].source = source;
  });
}

function update(shown, item) {
  for (const name of shown.getAttributeNames()) if (!item.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of item.attributes) shown.setAttribute(name, value);
  shown.replaceChildren(...item.childNodes);
}
