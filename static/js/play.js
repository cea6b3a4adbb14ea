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

  // A total, such as the order dice, starts lower by the share of each unit that is destroyed.
  function startOf(input) {
    const lost = Object.entries(JSON.parse(input.dataset.counter).shares).filter(([id]) => game[id] === true);
    return lost.reduce((left, [, share]) => left - share, Number(input.defaultValue));
  }

  const clamp = (input, value) => Math.max(0, Math.min(Number(input.max), Math.round(value)));
  const valueOf = (input) => clamp(input, startOf(input) + (Number(game[input.name]) || 0));
  const setCounter = (input, value) => save({ ...game, [input.name]: clamp(input, value) - startOf(input) });

  function countSurvivors(input) {
    let wounds = valueOf(input);
    let survivors = 0;
    for (const [number, each] of JSON.parse(input.dataset.counter).models.reverse()) {
      survivors += Math.min(number, Math.ceil(wounds / each));
      wounds = Math.max(0, wounds - number * each);
    }
    return survivors;
  }

  // Returns what a folded card says of a unit: its strength, and any other counter that has moved.
  // A strength's name is left out if it is already in `named`, as in "Wounds 16/16 + 5/5".
  function describePiece(piece, destroyed, named) {
    if (piece.querySelector(".lost :checked")) return destroyed;
    return [...piece.querySelectorAll(".counter input")]
      .filter((input) => "capped" in input.dataset || valueOf(input) !== startOf(input))
      .map((input) => {
        const { name, capped } = input.dataset;
        if (capped === undefined) return `${name} ${valueOf(input)}`;
        const label = named.has(name) ? "" : `${name} `;
        named.add(name);
        return `${label}${valueOf(input)}/${input.max}`;
      })
      .join(" · ");
  }

  function render() {
    for (const input of play.querySelectorAll(".counter input")) {
      const counter = input.closest(".counter");
      input.value = valueOf(input);
      counter.classList.toggle("changed", valueOf(input) !== Number(input.defaultValue));
      counter.querySelector("output")?.replaceChildren(countSurvivors(input));
    }
    for (const input of play.querySelectorAll("[data-models]")) {
      const stages = [...input.closest(".piece")?.querySelectorAll(".stage") ?? []];
      const reached = stages.findLast(({ dataset }) => valueOf(input) <= dataset.atMost) ?? stages[0];
      for (const stage of stages) stage.hidden = stage !== reached;
    }
    for (const box of play.querySelectorAll(".lost input")) box.checked = game[box.name] === true;
    for (const line of play.querySelectorAll(".standing")) {
      const pieces = [...line.closest(".play-card").querySelectorAll(".piece")];
      const named = new Set();
      line.textContent = pieces.map((piece) => describePiece(piece, line.dataset.destroyed, named)).filter(Boolean).join(" + ");
    }
    undoReset.hidden = !gameBeforeReset;
  }

  play.addEventListener("click", ({ target }) => {
    const step = target.closest("[data-step]");
    const input = step?.closest(".counter").querySelector("input");
    if (step) setCounter(input, valueOf(input) + Number(step.dataset.step));
    const link = target.closest("#contents a");
    link?.closest("#contents").hidePopover?.();
    if (link) play.querySelector(link.hash).open = true;
    if (target.closest("#unfold")) {
      const isAnyOpen = Boolean(play.querySelector(".play-card[open]"));
      for (const card of play.querySelectorAll(".play-card")) card.open = !isAnyOpen;
    }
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

  // The cards that are open stay open in this tab, as a phone reloads a page that it has put to sleep.
  const openKey = `open ${play.dataset.list}`;
  try {
    const open = JSON.parse(sessionStorage.getItem(openKey)) ?? [];
    for (const card of play.querySelectorAll(".play-card")) card.open = open.includes(card.id);
    play.addEventListener("toggle", () => {
      sessionStorage.setItem(openKey, JSON.stringify([...play.querySelectorAll(".play-card[open]")].map((card) => card.id)));
    }, true);
  } catch {
    // Without storage, the cards start folded.
  }

  addEventListener("storage", (event) => event.key === storageKey && load());
  addEventListener("pageshow", load);
  load();
})();
