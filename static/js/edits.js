// Queues edits and sends them one at a time, each against the version that the last one made.
// So quick taps all count, and a dropped connection loses none. The queue is in local storage, so
// it outlives the tab. Each edit has a token, so that the server can tell when it is sent twice.
const builder = () => document.getElementById("builder");
const offline = document.getElementById("offline");
const queueKey = `edits ${builder().dataset.list}`;
const queue = JSON.parse(localStorage.getItem(queueKey) ?? "[]");
const saveQueue = () => (queue.length ? localStorage.setItem(queueKey, JSON.stringify(queue)) : localStorage.removeItem(queueKey));
const EXPIRED = new Error("Signing in elsewhere expired the CSRF token. A reload sends the queue again.");
let sending = false;
let deferredClick = null; // The link or button that the player pressed while edits were still unsent.
let refusal = null; // The server's notice about an edit that it refused.

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-edit]")) return;
  event.preventDefault();
  const button = event.submitter;
  if (button?.getAttribute("aria-disabled") === "true" && !queue.length) return;
  if (unsaved?.form === form) unsaved = null;
  showOptimistically(button);
  enqueue(form, button);
  send();
});

function enqueue(form, button) {
  const token = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  queue.push({ ...Object.fromEntries(new FormData(form, button)), token, version: null });
  saveQueue();
}

function encodeFirstEdit() {
  queue[0].version ??= builder().dataset.version;
  saveQueue();
  const { csrfmiddlewaretoken } = document.getElementById("edit").elements;
  return new URLSearchParams({ ...queue[0], csrfmiddlewaretoken: csrfmiddlewaretoken.value });
}

// A field is saved when it is left. Names and notes are also saved at a pause in the typing,
// and anything still unsaved is sent when the page closes.
let unsaved = null;
let typingTimer;
function saveTyping() {
  clearTimeout(typingTimer);
  const field = unsaved;
  unsaved = null;
  field?.form.requestSubmit();
}
document.addEventListener("input", (event) => {
  if (!event.target.form?.matches("[data-autosave]")) return;
  unsaved = event.target;
  clearTimeout(typingTimer);
  if (isProse(unsaved)) typingTimer = setTimeout(saveTyping, 1000);
});
document.addEventListener("change", (event) => event.target === unsaved && saveTyping());
window.addEventListener("pagehide", () => {
  clearTimeout(typingTimer);
  if (unsaved) enqueue(unsaved.form);
  unsaved = null;
  if (queue.length) navigator.sendBeacon(location.href, encodeFirstEdit());
});
const isProse = (field) => ["name", "notes"].includes(field.name);

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href]:not([data-dialog]), button");
  const leaves = control?.href || (control?.form?.method === "post" && !control.form.matches("[data-edit]"));
  if (leaves && queue.length && offline.hidden) {
    event.preventDefault();
    deferredClick = control.href ? control.cloneNode() : control; // A morph may reuse a link for another.
  }
  if (event.target.closest("#retry")) send();
  if (event.target.closest("#discard")) {
    queue.length = 0;
    saveQueue();
    location.reload();
  }
  event.target.closest("#refusal")?.remove();
});

window.addEventListener("online", send);
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
send();

function showOptimistically(button) {
  if (button?.role === "checkbox") button.ariaChecked = button.ariaChecked !== "true";
  if (button?.role === "radio") radiosInGroupOf(button).forEach((r) => (r.ariaChecked = r === button));
}

function radiosInGroupOf(radio) {
  const group = radio.closest("[role=radiogroup]");
  const radios = [...group.querySelectorAll("[role=radio]")];
  return radios.filter((other) => other.closest("[role=radiogroup]") === group);
}

async function send() {
  if (sending || !queue.length) return;
  sending = true;
  document.body.ariaBusy = "true";
  let next = null;
  try {
    while (queue.length) next = (await sendFirst()) ?? next;
    offline.hidden = true;
  } catch (error) {
    if (error === EXPIRED) return location.reload();
    offline.hidden = false;
    deferredClick = next = null;
  }
  const pressed = deferredClick;
  deferredClick = null;
  sending = false;
  if (next && !pressed) return navigateTo(next);
  const staysHere = !pressed || pressed.hasAttribute("download") || pressed.pathname === location.pathname;
  if (staysHere) document.body.ariaBusy = null;
  pressed?.click();
}

// A picker has done its job once something is added, so Back should not return to it.
function navigateTo(url) {
  const leavingPicker = ["picker", "forces"].includes(builder().dataset.pane);
  const samePage = new URL(url, location).pathname === location.pathname;
  location[leavingPicker || samePage ? "replace" : "assign"](url);
  if (samePage) location.reload();
}

async function sendFirst() {
  const body = encodeFirstEdit();
  const signal = AbortSignal.timeout(30000);
  const headers = { "HX-Request": "true" };
  const response = await fetch(location.href, { method: "POST", body, headers, signal });
  const text = await response.text();
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  if (response.status === 403 && !queue[0].expired) {
    queue[0].expired = true;
    saveQueue();
    throw EXPIRED;
  }
  const version = response.headers.get("List-Version");
  // After a stale edit, drop the rest: they too were made on an outdated version.
  queue.splice(0, response.status === 409 || !version ? queue.length : 1);
  saveQueue();
  if (!response.ok) deferredClick = null;
  if (!version) return location.href; // The list is gone: the page will say so.
  builder().dataset.version = version;
  if (response.headers.has("HX-Redirect")) return response.headers.get("HX-Redirect");
  if (!response.ok) refusal = new DOMParser().parseFromString(text, "text/html").getElementById("refusal");
  if (!queue.length) await redraw(text);
  return null;
}

// Redraw the builder. Morphing keeps scroll and focus; open sections and typing are restored here.
async function redraw(text) {
  const opened = [...builder().querySelectorAll("details[id]")].map((d) => [d.id, d.open]);
  const field = document.activeElement;
  const pane = field.closest(".pane");
  const isTyping = field === unsaved || isProse(field);
  const { value, selectionStart, selectionEnd } = field;
  await htmx.swap({ text, target: builder(), swap: "outerMorph" });
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  for (const each of builder().querySelectorAll("[data-autosave] :is(input, textarea)")) {
    if (each.type !== "hidden") each.value = isTyping && each === field ? value : each.defaultValue;
  }
  if (refusal && !document.getElementById("refusal")) builder().append(refusal);
  refusal = null;
  const lostFocus = field !== document.body && document.activeElement === document.body;
  if (lostFocus) pane?.focus({ preventScroll: true });
  if (isTyping) field.setSelectionRange?.(selectionStart, selectionEnd);
  for (const option of builder().querySelectorAll("[data-autosave] option")) option.selected = option.defaultSelected;
}
