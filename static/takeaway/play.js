// The state of a game stays on this device. A counter is stored as its distance from its start,
// so two casualties are still two after the list is edited.
(() => {
  const play = document.getElementById("play");
  const storageKey = `game ${play.dataset.list}`;
  const undoReset = document.getElementById("undo-reset");
  let game = {};
  let gameBeforeReset = null;

  function load() {
    try {
      game = JSON.parse(localStorage.getItem(storageKey)) ?? {};
      document.getElementById("unsent").hidden = !localStorage.getItem(`edits ${play.dataset.list}`);
    } catch {
      game = {};
    }
    show();
  }

  function save(next, before = null) {
    game = next;
    gameBeforeReset = before;
    try {
      localStorage.setItem(storageKey, JSON.stringify(game));
    } catch {
      document.getElementById("unsaved").hidden = false;
    }
    show();
  }

  const startOf = (input) => Number(input.defaultValue);
  const within = (input, value) => Math.max(0, Math.min(Number(input.max), Math.round(value * 100) / 100));
  const valueOf = (input) => within(input, startOf(input) + (Number(game[input.name]) || 0));
  const set = (input, value) => save({ ...game, [input.name]: within(input, value) - startOf(input) });

  function show() {
    for (const input of play.querySelectorAll(".dial input")) {
      input.value = valueOf(input);
      input.closest(".dial").classList.toggle("changed", valueOf(input) !== startOf(input));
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
    const input = step?.closest(".dial").querySelector("input");
    if (step) set(input, valueOf(input) + Number(step.dataset.step));
    target.closest("#contents a")?.closest("#contents").hidePopover();
    if (target.closest("#reset") && Object.keys(game).length) save({}, game);
    if (target.closest("#undo-reset")) {
      save(gameBeforeReset);
      document.getElementById("reset").focus();
    }
  });

  play.addEventListener("change", ({ target }) => {
    if (target.matches(".dial input")) set(target, target.value === "" ? valueOf(target) : target.valueAsNumber);
    if (target.matches(".lost input")) save({ ...game, [target.name]: target.checked });
  });

  addEventListener("storage", (event) => event.key === storageKey && load());
  addEventListener("pageshow", load);
  load();
})();
