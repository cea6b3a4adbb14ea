// The forms for events and house rules are drawn again in place: for another game or more lines,
// and their bans as they are typed.
const asking = {};

// The form as the server would draw it after `button`, or nothing if a newer request overtook it.
async function ask(part, body, button) {
  body.set(button, "");
  asking[part]?.abort();
  asking[part] = new AbortController();
  const asked = fetch(location.href, { method: "POST", body, signal: asking[part].signal });
  const text = await asked.then((response) => response.text()).catch(() => "");
  return new DOMParser().parseFromString(text, "text/html").querySelector(part);
}

// Whatever was typed or ticked while the answer was on its way is kept.
function swap(old, fresh, sent) {
  for (const field of old.querySelectorAll("input:not([type=hidden]), textarea, select")) {
    const twins = [...fresh.querySelectorAll(`[name="${field.name}"]`)];
    if (field.type === "checkbox") twins.find(({ value }) => value === field.value)?.toggleAttribute("checked", field.checked);
    else if (twins.length && field.value !== sent.get(field.name)) twins[0].value = field.value;
  }
  const focused = document.activeElement.id;
  old.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

async function redraw(form, part, button) {
  const sent = new FormData(form);
  const fresh = await ask(part, sent, button);
  if (fresh) swap(document.querySelector(part), fresh, sent);
}

let typing;
document.addEventListener("input", ({ target }) => {
  if ("refresh" in target.dataset) redraw(target.form, "[data-redraw]", "refresh");
  if (!target.matches(".line :is(.action, .what) > *")) return;
  const { form } = target;
  clearTimeout(typing);
  typing = setTimeout(() => redraw(form, "#bans", "bans"), 400);
});
document.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "more") return;
  event.preventDefault();
  redraw(event.target, "[data-redraw]", "more");
});

const zones = document.querySelector("[data-local-zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === here)) zones.value = here;
