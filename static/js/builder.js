// Handles the builder's keyboard shortcuts, scroll position and focus. Load it after edits.js.
document.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (step && event.target.role === "radio") {
    event.preventDefault();
    const radios = radiosInGroupOf(event.target);
    const radio = radios.at((radios.indexOf(event.target) + step) % radios.length);
    radio.focus();
    radio.click();
  }
  const isTyping = event.target.matches("input, textarea, select");
  if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.preventDefault();
    document.getElementById(event.shiftKey ? "redo" : "undo").click();
  }
});

// Keep the list's scroll position when the player opens a unit and comes back.
const scrollKey = `scroll ${builder().dataset.list}`;
const listPane = () => document.getElementById("list-pane");
const scroller = () => (getComputedStyle(listPane()).overflowY === "auto" ? listPane() : document.scrollingElement);
window.addEventListener("pagehide", () => {
  if (listPane().offsetParent) sessionStorage.setItem(scrollKey, scroller().scrollTop);
});
if (listPane().offsetParent && !location.hash.match(/^#(unit|force)-/)) {
  scroller().scrollTop = sessionStorage.getItem(scrollKey) ?? 0;
  listPane().querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}
if (builder().matches(".on-detail") && !location.hash) {
  document.getElementById("detail-pane").focus({ preventScroll: true });
}
