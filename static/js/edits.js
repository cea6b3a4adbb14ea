// Queues edits and sends them one at a time, each against the version that the last one made.
// So quick taps all count, and a dropped connection loses none. Each edit has a token, so that the
// server can tell when it is sent twice. Load it after queue.js.
const offline = document.getElementById("offline");
const EXPIRED = new Error("Signing in elsewhere expired the CSRF token. A reload sends the queue again.");
const MAX_SEND_MS = 20000;
let sending = false;
let deferredClick = null; // The link or button that the player pressed while edits were still unsent.
let refusal = null; // The server's notice about an edit that it refused.
let unsaved = null; // The field that was typed in and is not yet queued.
let typingTimer;
const unanswered = new Set(); // The presses whose result is not on screen yet.

if (canQueueEdits()) {
  document.addEventListener("submit", queueForm);
  document.addEventListener("input", noteTyping);
  document.addEventListener("change", (event) => event.target === unsaved && saveTyping());
  document.addEventListener("click", handleClick);
  window.addEventListener("pagehide", sendLastEdit);
  window.addEventListener("online", send);
  window.addEventListener("storage", followOtherTab);
  adoptQueues();
  send();
} else {
  document.documentElement.classList.remove("scripted"); // The browser posts each form itself.
}
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

// Safari before 16.4 leaves the pressed button out of a FormData, and storage can be switched off.
function canQueueEdits() {
  const form = document.createElement("form");
  const button = form.appendChild(Object.assign(document.createElement("button"), { name: "pressed" }));
  try {
    return Boolean(localStorage && AbortSignal.timeout && new FormData(form, button).has("pressed"));
  } catch {
    return false;
  }
}

// Steppers, ticks, Undo and Redo count every press. Any other button acts once until it is answered.
function actsOnce(button) {
  if (button?.matches("[data-once]")) return true;
  return button?.form?.id === "edit" && !button.matches(".stepper *, [aria-checked], #undo, #redo");
}

function queueForm(event) {
  const form = event.target;
  if (!form.matches("[data-edit]")) return;
  event.preventDefault();
  const button = event.submitter;
  if (button?.getAttribute("aria-disabled") === "true" && !queue.length) return;
  if (actsOnce(button)) {
    if (unanswered.has(button.value)) return send();
    unanswered.add(button.value);
  }
  if (unsaved?.form === form) unsaved = null;
  showOptimistically(button);
  enqueue(form, button);
  send();
}

function encodeFirstEdit() {
  queue[0].version ??= builder().dataset.version;
  saveQueue();
  const { csrfmiddlewaretoken } = document.getElementById("edit").elements;
  return new URLSearchParams({ ...queue[0], csrfmiddlewaretoken: csrfmiddlewaretoken.value });
}

// A field is saved when it is left. Names and notes are also saved at a pause in the typing,
// and anything still unsaved is sent when the page closes.
function noteTyping(event) {
  if (!event.target.form?.matches("[data-autosave]")) return;
  unsaved = event.target;
  clearTimeout(typingTimer);
  if (isProse(unsaved)) typingTimer = setTimeout(saveTyping, 1000);
}

function saveTyping() {
  clearTimeout(typingTimer);
  const field = unsaved;
  unsaved = null;
  field?.form.requestSubmit();
}

function sendLastEdit() {
  clearTimeout(typingTimer);
  if (unsaved) enqueue(unsaved.form);
  unsaved = null;
  if (hasOwnEdits()) navigator.sendBeacon(location.href, encodeFirstEdit());
}

function isProse(field) {
  return ["name", "notes"].includes(field.name);
}

function handleClick(event) {
  const control = event.target.closest("a[href]:not([data-dialog]), button");
  // On a fast connection, the second tap of two lands on whichever button has moved under it.
  if (event.detail > 1 && actsOnce(control)) event.preventDefault();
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
}

// Once another tab has taken this tab's edits and saved them, show the list that they made.
function followOtherTab() {
  if (!hasOwnEdits() && wasQueueTaken && !findQueueKeys().length) location.reload();
}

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
  if (sending || !hasOwnEdits()) return;
  sending = true;
  document.body.ariaBusy = "true";
  let next = null;
  try {
    while (hasOwnEdits()) next = (await sendFirst()) ?? next;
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
  if (!queue.length) unanswered.clear();
  const staysHere = !pressed || pressed.hasAttribute("download") || pressed.pathname === location.pathname;
  if (staysHere) document.body.ariaBusy = null;
  pressed?.click();
}

// A picker has done its job once something is added, so Back should not return to it.
function navigateTo(url) {
  const leavingPicker = ["picker", "forces", "write-in", "change-write-in"].includes(builder().dataset.pane);
  const samePage = new URL(url, location).pathname === location.pathname;
  location[leavingPicker || samePage ? "replace" : "assign"](url);
  if (samePage) location.reload();
}

async function sendFirst() {
  const [edit] = queue;
  const body = encodeFirstEdit();
  const signal = AbortSignal.timeout(MAX_SEND_MS);
  const headers = { "HX-Request": "true" };
  const response = await fetch(location.href, { method: "POST", body, headers, signal });
  const text = await response.text();
  if (!hasOwnEdits() || queue[0] !== edit) return null;
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  if (response.status === 403 && !edit.expired) {
    edit.expired = true;
    saveQueue();
    throw EXPIRED;
  }
  const version = response.headers.get("List-Version");
  queue.shift();
  // After a stale edit, drop those that follow on from it: they too were made on an outdated version.
  while (queue.length && (!version || (response.status === 409 && !queue[0].version))) queue.shift();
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
