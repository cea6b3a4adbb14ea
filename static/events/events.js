// The forms for events and house rules are drawn again in place, for another game or more lines.
let drawing;

async function redraw(form, button) {
  const body = new FormData(form);
  body.set(button, "");
  drawing?.abort();
  drawing = new AbortController();
  const asked = fetch(location.href, { method: "POST", body, signal: drawing.signal });
  const text = await asked.then((response) => response.text(), () => "");
  const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("[data-redraw]");
  if (!fresh) return;
  // Whatever was typed while the answer was on its way is kept.
  for (const field of form.querySelectorAll("input:not([type=hidden], [type=checkbox]), textarea, select")) {
    const twin = fresh.elements.namedItem(field.name);
    if (twin && field.value !== body.get(field.name)) twin.value = field.value;
  }
  const focused = document.activeElement.id;
  form.replaceChildren(...fresh.childNodes);
  if (focused) document.getElementById(focused)?.focus();
}

document.addEventListener("change", ({ target }) => {
  if ("refresh" in target.dataset) redraw(target.form, "refresh");
});
document.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "more") return;
  event.preventDefault();
  redraw(event.target, "more");
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});

const zones = document.querySelector("[data-local-zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === here)) zones.value = here;
