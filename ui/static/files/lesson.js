// Walks through the one-file lesson (see exports/one_file.py). Python wrote every word and number.

const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const scenes = all("article");
const [outline, menu, back, next] = ["outline", "menu", "back", "next"].map((name) =>
  document.querySelector(`.${name}`),
);

function arrive() {
  const position = Math.max(0, scenes.findIndex(({ id }) => `#${id}` === location.hash));
  const scene = scenes[position];
  for (const other of scenes) other.hidden = other !== scene;
  for (const link of all("a", outline)) {
    const here = link.hash === `#${scene.id}`;
    link.ariaCurrent = here ? "page" : null;
    if (here) link.classList.add("seen");
  }
  for (const step of all("details", outline)) step.open = !!step.querySelector("[aria-current]");
  for (const [button, goal] of [[back, scenes[position - 1]], [next, scenes[position + 1]]]) {
    button.disabled = !goal;
    button.onclick = () => (location.hash = goal.id);
  }
  next.firstElementChild.textContent = next.disabled ? "" : `: ${scenes[position + 1].ariaLabel}`;
  menu.ariaExpanded = false;
  scrollTo(0, 0);
  window.drawPictures(scene, true);
}

// Of the parts that have this attribute, show those whose list of values holds this one.
function choose(scene, attribute, value) {
  for (const part of all(`[data-${attribute}]`, scene)) {
    part.hidden = !part.dataset[attribute].split(" ").includes(value);
  }
  window.drawPictures(scene, true);
}

for (const scene of scenes) {
  for (const button of all("button[name]", scene)) {
    button.onclick = () => {
      const { name, value } = button;
      for (const tab of all(`[name=${name}][aria-pressed]`, scene)) {
        tab.ariaPressed = tab.value === value;
      }
      choose(scene, name, value);
      // The button may have gone with its part. Its counterpart keeps the keyboard's place.
      const shown = all(`[name=${name}]`, scene).filter((other) => !other.closest("[hidden]"));
      (shown.find((other) => other.value === value) ?? shown[0]).focus();
    };
  }
  for (const form of all("form", scene)) {
    form.onchange = () => choose(scene, "verdict", "waiting");
    form.onsubmit = (event) => {
      event.preventDefault();
      choose(scene, "verdict", event.submitter?.value || form.elements.choice.value);
      form.querySelector("[data-verdict]:not([hidden]) .verdict").scrollIntoView({ block: "nearest" });
    };
  }
}

menu.onclick = () => (menu.ariaExpanded = menu.ariaExpanded !== "true");
outline.onclick = ({ target }) => {
  if (target.closest("a")) menu.ariaExpanded = false;
};
addEventListener("keydown", (event) => {
  const button = { ArrowLeft: back, ArrowRight: next }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const taken = event.defaultPrevented || event.composedPath()[0].matches?.("input, .table, pre");
  if (button && !modified && !taken) button.click();
});
addEventListener("hashchange", arrive);
arrive();
