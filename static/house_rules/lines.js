// Redraw the event and house-rule forms in place: the whole form for another game or more lines,
// and only what each line matches as it is typed.
const controllers = {};

// Return the page that the server draws after `button`, or null if it fails or a newer one is asked for.
async function fetchPage(body, button) {
  body.set(button, "");
  controllers[button]?.abort();
  controllers[button] = new AbortController();
  const request = fetch(location.href, { method: "POST", body, signal: controllers[button].signal });
  const text = await request.then((response) => (response.ok ? response.text() : null)).catch(() => null);
  return text === null ? null : new DOMParser().parseFromString(text, "text/html");
}

// Replace the contents of `old`, keeping whatever was typed or ticked since the request was sent.
function swapPart(old, fresh, sent) {
  const namesakes = (part, name) => [...part.querySelectorAll(`[name="${name}"]`)];
  for (const field of old.querySelectorAll("input:not([type=hidden]), textarea, select")) {
    const freshFields = namesakes(fresh, field.name);
    const at = namesakes(old, field.name).indexOf(field);
    if (field.type === "checkbox") freshFields.find(({ value }) => value === field.value)?.toggleAttribute("checked", field.checked);
    else if (freshFields[at] && field.value !== (sent.getAll(field.name)[at] ?? "")) freshFields[at].value = field.value;
  }
  const focused = document.activeElement.id;
  old.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

async function redrawForm(form, button) {
  const sent = new FormData(form);
  const fresh = (await fetchPage(sent, button))?.querySelector("[data-redraw]");
  if (!fresh) return;
  controllers.matches?.abort(); // The lines may have new numbers.
  swapPart(form, fresh, sent);
  scheduleMatches(form);
}

// Only a preview that has changed is replaced, so the others stay unfolded and are not read out again.
async function redrawMatches(form) {
  const sent = new FormData(form);
  const page = await fetchPage(sent, "matches");
  for (const old of page ? form.querySelectorAll(".match") : []) {
    const fresh = page.getElementById(old.id) ?? document.createElement("div");
    if (fresh.textContent !== old.textContent) swapPart(old, fresh, sent);
  }
}

let typingTimer;
function scheduleMatches(form) {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => redrawMatches(form), 400);
}

// Keep an empty input at the end of a list of names.
function offerAnotherName(input) {
  if (!input.matches(".line :is(.what, .excluding) input:last-of-type") || !input.value) return;
  const another = input.cloneNode();
  another.value = "";
  input.after(another);
}

document.addEventListener("input", ({ target }) => {
  if ("refresh" in target.dataset) redrawForm(target.form, "refresh");
  if (!target.matches(".line .field > *")) return;
  if (target.matches(".action > *") && target.value.startsWith("add_")) target.closest(".line").querySelector(".more").open = true;
  offerAnotherName(target);
  scheduleMatches(target.form);
});
document.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "more") return;
  event.preventDefault();
  redrawForm(event.target, "more");
});
