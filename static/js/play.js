// Runs the play view's counters, and stores them on this device. A counter is stored as its
// difference from its start, so two casualties are still two after the list is edited.
(() => {
  const play = document.getElementById("play");
  const storageKey = `game ${play.dataset.list}`;
  const undoReset = document.getElementById("undo-reset");
  let game = {};
  let gameBeforeReset = null;

  function load() {
    try {
      game = JSON.parse(localStorage.getItem(storageKey)) ?? {};
      const hasUnsent = Object.keys(localStorage).some((key) => key.startsWith(`edits ${play.dataset.list}`));
      document.getElementById("unsent").hidden = !hasUnsent;
    } catch {
      game = {};
    }
    render();
  }

  function save(next, before = null) {
    game = next;
    gameBeforeReset = before;
    try {
      localStorage.setItem(storageKey, JSON.stringify(game));
    } catch {
      document.getElementById("unsaved").hidden = false;
    }
    render();
  }

  const startOf = (input) => Number(input.defaultValue);
  const clamp = (input, value) => Math.max(0, Math.min(Number(input.max), Math.round(value * 100) / 100));
  const valueOf = (input) => clamp(input, startOf(input) + (Number(game[input.name]) || 0));
  const setCounter = (input, value) => save({ ...game, [input.name]: clamp(input, value) - startOf(input) });

  function render() {
    for (const input of play.querySelectorAll(".counter input")) {
      input.value = valueOf(input);
      input.closest(".counter").classList.toggle("changed", valueOf(input) !== startOf(input));
    }
    for (const input of play.querySelectorAll("[data-models]")) {
      const stages = [...input.closest(".piece")?.querySelectorAll(".stage") ?? []];
      const reached = stages.findLast(({ dataset }) => valueOf(input) <= dataset.atMost) ?? stages[0];
      for (const stage of stages) stage.hidden = stage !== reached;
    }
    for (const box of play.querySelectorAll(".lost input")) box.checked = game[box.name] === true;
    undoReset.hidden = !gameBeforeReset;
  }

  play.addEventListener("click", ({ target }) => {
    const step = target.closest("[data-step]");
    const input = step?.closest(".counter").querySelector("input");
    if (step) setCounter(input, valueOf(input) + Number(step.dataset.step));
    target.closest("#contents a")?.closest("#contents").hidePopover?.();
    if (target.closest("#reset") && Object.keys(game).length) save({}, game);
    if (target.closest("#undo-reset")) {
      save(gameBeforeReset);
      document.getElementById("reset").focus();
    }
  });

  play.addEventListener("change", ({ target }) => {
    if (target.matches(".counter input")) setCounter(target, target.value === "" ? valueOf(target) : target.valueAsNumber);
    if (target.matches(".lost input")) save({ ...game, [target.name]: target.checked });
  });

  addEventListener("storage", (event) => event.key === storageKey && load());
  addEventListener("pageshow", load);
  load();
})();
