// All that the page's scripts know of Streamlit's own markup, for which it has no public interface.

const app = () => document.querySelector(".stApp");

export const scrollToTop = () => document.querySelector(".stMain")?.scrollTo(0, 0);

// The key of the text widget that an element belongs to, if it does.
export const fieldName = (element) =>
  element?.matches?.(".stTextArea textarea, .stTextInput input") &&
  element.closest(".stElementContainer").className.match(/st-key-(\S+)/)?.[1];

export function isRunning() {
  const { testScriptState: script, testConnectionState: connection } = app().dataset;
  return ["running", "rerunRequested"].includes(script) && connection === "CONNECTED";
}

// Streamlit does not redraw after a lost connection, though the server may be a new one.
export function onReconnection(act) {
  const watcher = new MutationObserver(() => app().dataset.testConnectionState === "CONNECTED" && act());
  watcher.observe(app(), { attributeFilter: ["data-test-connection-state"] });
}
