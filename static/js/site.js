// Conveniences for every page. Each enhances a link or form that works without scripts.
document.documentElement.classList.add("scripted");

const MAX_WAIT_MS = 8000; // For a connection that hangs.
const dialog = document.getElementById("dialog");

// A link marked data-dialog opens in place.
document.addEventListener("click", async (event) => {
  if (event.target === dialog && !isInside(dialog, event)) dialog.close();
  const link = event.target.closest("a[data-dialog]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const text = await fetchText(link.href, { "HX-Request": "true" });
  if (!text) return location.assign(link.href);
  document.getElementById("dialog-body").innerHTML = text;
  if (!dialog.open) dialog.showModal();
});

// Return a page's text, or "" if the site is down, hangs or has no such page.
function fetchText(url, headers, controller = new AbortController()) {
  setTimeout(() => controller.abort(), MAX_WAIT_MS);
  return fetch(url, { headers, signal: controller.signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
}

function isInside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

// A GET form marked data-live="ID" refreshes the element of that id as it is filled in.
// It asks its data-source, if it has one, and then leaves the page's address alone.
// What is marked .answer fades while it is out of date, and goes if no new answer comes.
let refreshTimer, pendingRefresh, retryRefresh;
document.addEventListener("input", (event) => {
  const form = event.target.form;
  if (!form?.dataset.live) return;
  clearTimeout(refreshTimer);
  if (form.matches("[role=search]")) searchInTurn(form);
  else refreshTimer = setTimeout(() => refresh(form), 150);
  if ("remember" in form.dataset) localStorage.setItem(formKey, new URLSearchParams(new FormData(form)));
});
document.addEventListener("submit", (event) => {
  if (!event.target.dataset.live || event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  refresh(event.target);
});
document.addEventListener("click", (event) => event.target.closest(".no-answer button") && retryRefresh());
window.addEventListener("online", () => document.querySelector(".no-answer") && retryRefresh());

// A search is sent at once. A server cannot drop a request that it has begun, so keys that are
// typed before the answer comes wait for it, and then make one request.
let isSearching = false;
async function searchInTurn(form) {
  if (isSearching) return;
  isSearching = true;
  const readFields = () => String(new URLSearchParams(new FormData(form)));
  try {
    for (let sent; sent !== readFields(); ) {
      sent = readFields();
      await refresh(form);
    }
  } finally {
    isSearching = false;
  }
}

async function refresh(form) {
  pendingRefresh?.abort();
  const controller = (pendingRefresh = new AbortController());
  const url = new URL(form.dataset.source ?? form.action, location);
  url.search = new URLSearchParams(new FormData(form));
  const inDialog = dialog.contains(form);
  const target = document.getElementById(form.dataset.live);
  target.classList.add("awaited");
  const text = await fetchText(url, inDialog ? { "HX-Request": "true" } : {}, controller);
  if (controller !== pendingRefresh) return;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(target.id);
  document.querySelector(".no-answer")?.remove();
  target.classList.toggle("unanswered", !fresh);
  target.classList.remove("awaited");
  if (!fresh) {
    retryRefresh = () => refresh(form);
    return target.before(document.getElementById("no-answer").content.cloneNode(true));
  }
  await htmx.swap({ text: fresh.outerHTML, target, swap: "outerMorph" });
  if (!inDialog && !form.dataset.source) history.replaceState(null, "", url);
}

// A live form marked data-remember opens as it was left on this device, unless the URL fills it in.
const formKey = `form ${location.pathname}`;
const rememberedForm = document.querySelector("form[data-remember]");
if (rememberedForm && !location.search && localStorage.getItem(formKey)) {
  for (const [name, value] of new URLSearchParams(localStorage.getItem(formKey))) {
    const field = rememberedForm.elements.namedItem(name);
    if (field) field.value = value;
  }
  refresh(rememberedForm);
}
