// Conveniences for every page. Each enhances a link or form that works without scripts.
document.documentElement.classList.add("scripted");

const dialog = document.getElementById("dialog");

// A link marked data-dialog opens in place.
document.addEventListener("click", async (event) => {
  if (event.target === dialog && !isInside(dialog, event)) dialog.close();
  const link = event.target.closest("a[data-dialog]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!response?.ok) return location.assign(link.href);
  document.getElementById("dialog-body").innerHTML = await response.text();
  if (!dialog.open) dialog.showModal();
});

function isInside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

// A GET form marked data-live="ID" refreshes the element of that id as it is filled in.
let refreshTimer, pendingRefresh;
document.addEventListener("input", (event) => {
  const form = event.target.form;
  if (!form?.dataset.live) return;
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(() => refresh(form), 150);
});
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.live) return;
  event.preventDefault();
  refresh(event.target);
});

async function refresh(form) {
  pendingRefresh?.abort();
  pendingRefresh = new AbortController();
  const url = new URL(form.action);
  url.search = new URLSearchParams(new FormData(form));
  const inDialog = dialog.contains(form);
  const headers = inDialog ? { "HX-Request": "true" } : {};
  const text = await fetch(url, { headers, signal: pendingRefresh.signal }).then((r) => r.text(), () => "");
  const id = form.dataset.live;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(id);
  if (!fresh) return;
  await htmx.swap({ text: fresh.outerHTML, target: document.getElementById(id), swap: "outerMorph" });
  if (!inDialog) history.replaceState(null, "", url);
}
