// Brings part of the page up to date with HTML from Python. What has not changed is left alone, and
// with it the keyboard's focus, an open menu, a press that is under way and a drawn picture.

const parser = document.createElement("template");

export function updateHtml(parent, markup) {
  if (parent.markup === markup) return;
  // eslint-disable-next-line no-restricted-properties -- Python has escaped all text in it
  parser.innerHTML = parent.markup = markup;
  updateChildren(parent, parser.content);
}

const kindOf = (node) => `${node.nodeName} ${node.id} ${node.dataset?.picture && node.className}`;

function updateChildren(parent, wanted) {
  const shown = [...parent.childNodes];
  const pairs = [...wanted.childNodes].map((node) => {
    const at = shown.findIndex((old) => kindOf(old) === kindOf(node));
    const old = at < 0 ? null : shown[at];
    if (old) for (const passed of shown.splice(0, at + 1).slice(0, -1)) passed.remove();
    return [old, node];
  });
  for (const left of shown) left.remove();
  let next = null;
  for (const [old, node] of pairs.reverse()) {
    if (old) updateNode(old, node);
    next = old ?? parent.insertBefore(node, next);
  }
}

function updateNode(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  if (old.isEqualNode(node) || "own" in old.dataset) return; // a script fills that one
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!("picture" in old.dataset)) updateChildren(old, node);
}

// Controls show what Python has in use, even if it has passed over a choice.
export function resetFields(parent) {
  for (const option of parent.querySelectorAll("[data-field] [selected]")) option.selected = true;
  for (const input of parent.querySelectorAll("input[data-field]")) {
    if (input.type === "radio") input.checked = input.defaultChecked;
    else if (!input.inUse) input.value = input.defaultValue;
  }
}
