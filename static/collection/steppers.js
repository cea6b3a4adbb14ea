// Saves a collection's steppers without leaving the page. A stepper sends its whole count, and has
// one request out at a time, so quick taps and retries cannot count twice or arrive out of order.
(() => {
  const notice = document.getElementById("unsaved");
  const sending = new Set();
  const unsaved = new Map(); // The newest fields of each unit, until the server has them.

  function show(form, count) {
    const input = form.elements.count;
    input.value = input.defaultValue = Math.max(0, Math.min(Number.parseInt(count, 10) || 0, 10 ** input.maxLength - 1));
    const fields = new URLSearchParams(new FormData(form));
    unsaved.set(fields.get("unit"), { form, fields });
    send(fields.get("unit"));
  }

  const post = (body) => fetch(location.pathname, { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: true });

  async function send(unit) {
    if (sending.has(unit)) return;
    const change = unsaved.get(unit);
    sending.add(unit);
    const isSaved = await post(change.fields).then((response) => response.status === 204, () => false);
    sending.delete(unit);
    if (unsaved.get(unit) !== change) return send(unit);
    if (isSaved) unsaved.delete(unit);
    change.form.classList.toggle("failed", !isSaved);
    notice.hidden = [...unsaved.keys()].every((each) => sending.has(each));
  }

  const retry = () => [...unsaved.keys()].forEach(send);

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.matches(".holding")) return;
    event.preventDefault();
    show(form, Number(form.elements.count.value) + Number(event.submitter?.value ?? 0));
  });
  document.addEventListener("change", ({ target }) => {
    if (target.matches(".holding .count") && target.reportValidity()) show(target.form, target.value);
  });
  document.addEventListener("focusin", ({ target }) => target.matches(".holding .count") && target.select());
  notice.querySelector("button").addEventListener("click", retry);
  addEventListener("online", retry);
  addEventListener("pagehide", () => unsaved.forEach(({ fields }) => post(fields)));
})();
