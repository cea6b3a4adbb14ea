// Fetches the fixes that somebody is likely to look at. While the player is busy in a unit or the
// picker, those are the fixes for new problems; a button fetches the rest. Load it after queue.js.
(() => {
  const SETTLE_MS = 250; // A run of taps makes one request.
  const seenKey = `problems ${builder().dataset.list}`;
  const findPanel = () => document.querySelector(".violations")?.parentNode;
  const problemsIn = (panel) => [...(panel?.querySelectorAll(".violations > li") ?? [])];
  const messageOf = (problem) => problem.querySelector(".message").textContent;
  const noteSeen = (panel) => sessionStorage.setItem(seenKey, JSON.stringify(problemsIn(panel).map(messageOf)));
  const handled = new WeakSet();

  // Return the positions of the problems whose fixes to fetch unasked.
  function chooseProblems(panel) {
    const isBusy = ["part", "picker"].includes(builder().dataset.pane);
    const seen = (isBusy && JSON.parse(sessionStorage.getItem(seenKey))) || [];
    const isWanted = (problem) => !("tried" in problem.dataset || seen.includes(messageOf(problem)));
    return problemsIn(panel).flatMap((problem, at) => (isWanted(problem) ? [at] : []));
  }

  async function load(panel, positions = []) {
    const button = panel.querySelector("#show-fixes");
    button.ariaDisabled = "true";
    const text = await fetchText(`${panel.dataset.source}?at=${positions}`);
    button.ariaDisabled = null;
    if (!text || !panel.isConnected) return;
    noteSeen(panel);
    const hadFocus = panel.contains(document.activeElement);
    panel.outerHTML = text;
    if (findPanel()) handled.add(findPanel());
    if (hadFocus) findPanel()?.querySelector(".fix, a")?.focus({ preventScroll: true });
  }

  const onScreen = new IntersectionObserver(async ([{ target: panel, isIntersecting }]) => {
    if (!isIntersecting || handled.has(panel)) return;
    handled.add(panel);
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (!panel.isConnected || document.body.ariaBusy) return; // An edit will draw the problems again.
    const positions = chooseProblems(panel);
    if (positions.length) load(panel, positions);
    else noteSeen(panel);
  });

  function watch() {
    onScreen.disconnect();
    if (findPanel()) onScreen.observe(findPanel());
    else noteSeen(null);
  }
  new MutationObserver(watch).observe(document.getElementById("check-pane"), { subtree: true, childList: true });
  watch();

  document.addEventListener("click", (event) => {
    // A player who takes one fix will want the next.
    if (event.target.closest(".violations .fix")) noteSeen(null);
    if (event.defaultPrevented || !event.target.closest("#show-fixes")) return;
    event.preventDefault();
    load(findPanel());
  });
})();
