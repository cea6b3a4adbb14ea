// Runs on every page. Works the copy, share and print buttons, and tells the service worker which
// list to cache for offline use.
(() => {
  const account = document.currentScript.dataset.account;

  document.addEventListener("click", async (event) => {
    if (event.target.closest("[data-print]")) print();
    const shareButton = event.target.closest("[data-share]");
    if (shareButton) navigator.share({ url: shareButton.dataset.share }).catch(() => {});
    const button = event.target.closest("[data-copies]");
    if (!button) return;
    const field = document.getElementById(button.dataset.copies);
    field.select();
    // Plain HTTP has no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    const status = document.getElementById("copied");
    status.textContent = status.dataset[copied || document.execCommand("copy") ? "done" : "failed"];
  });
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;
  for (const button of document.querySelectorAll("[data-copies], [data-print]")) button.hidden = false;

  if (!navigator.serviceWorker) return; // Browsers allow it only on HTTPS and localhost.

  // The next person at this device must not find an account's lists after it has signed out.
  async function clearListsAfterSignOut() {
    if (account === undefined) return;
    const before = localStorage.getItem("account");
    if (before && before !== account) await caches.delete("lists");
    localStorage.setItem("account", account);
  }

  async function cacheList() {
    const { list, version } = document.querySelector("[data-list][data-version]")?.dataset ?? {};
    if (!list) return;
    // A page that is closing cannot wait.
    const worker = navigator.serviceWorker.controller ?? (await navigator.serviceWorker.ready).active;
    worker.postMessage({ list, version, isLeaving: document.hidden });
  }

  new MutationObserver(cacheList).observe(document.body, { subtree: true, attributeFilter: ["data-version"] });
  addEventListener("online", cacheList);
  document.addEventListener("visibilitychange", cacheList);
  // Both calls fail if storage is switched off. The site works without them.
  navigator.serviceWorker.register("/service-worker.js").catch(() => {});
  clearListsAfterSignOut().then(cacheList, () => {});
})();
