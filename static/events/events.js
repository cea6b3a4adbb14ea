// Redraw the event and house-rule forms in place: the whole form for another game or more lines,
// and only its bans as they are typed.
const controllers = {};

// Return `part` as the server draws it after `button`, or null if a newer request replaced this one.
async function fetchPart(part, body, button) {
  body.set(button, "");
  controllers[part]?.abort();
  controllers[part] = new AbortController();
  const request = fetch(location.href, { method: "POST", body, signal: controllers[part].signal });
  const text = await request.then((response) => response.text()).catch(() => "");
  return new DOMParser().parseFromString(text, "text/html").querySelector(part);
}

// Replace the contents of `old`, keeping whatever was typed or ticked since the request was sent.
function swapPart(old, fresh, sent) {
  for (const field of old.querySelectorAll("input:not([type=hidden]), textarea, select")) {
    const freshFields = [...fresh.querySelectorAll(`[name="${field.name}"]`)];
    if (field.type === "checkbox") freshFields.find(({ value }) => value === field.value)?.toggleAttribute("checked", field.checked);
    else if (freshFields.length && field.value !== sent.get(field.name)) freshFields[0].value = field.value;
  }
  const focused = document.activeElement.id;
  old.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

async function redraw(form, part, button) {
  const sent = new FormData(form);
  const fresh = await fetchPart(part, sent, button);
  if (fresh) swapPart(document.querySelector(part), fresh, sent);
}

let typingTimer;
document.addEventListener("input", ({ target }) => {
  if ("refresh" in target.dataset) redraw(target.form, "[data-redraw]", "refresh");
  if (!target.matches(".line :is(.action, .what) > *")) return;
  const { form } = target;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => redraw(form, "#bans", "bans"), 400);
});
document.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "more") return;
  event.preventDefault();
  redraw(event.target, "[data-redraw]", "more");
});

const zones = document.querySelector("[data-local-zone]");
const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === localZone)) zones.value = localZone;
