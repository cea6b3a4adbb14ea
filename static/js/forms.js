// For every form of the site and the admin: drop a double tap, and show the first error.
// The server also makes a repeated form act once, for browsers without scripts.
(() => {
  const REPEAT_MS = 10000; // A download, or a stopped request, leaves the page in place.
  let last = null;

  // On the window, so that a script which sends a form by itself has had its turn.
  addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    const fields = JSON.stringify([...new FormData(form)], (_, value) => (value instanceof File ? value.name : value));
    const isRepeat = last?.form === form && last.button === button && last.fields === fields;
    if (isRepeat && event.timeStamp - last.time < REPEAT_MS) event.preventDefault();
    else last = { form, button, fields, time: event.timeStamp };
  });
  addEventListener("pageshow", () => (last = null));

  function showFirstError() {
    const error = document.querySelector("form .field-error, form .errorlist, main .notice.error[role=alert]");
    if (!error) return;
    error.parentElement.closest("details")?.setAttribute("open", "");
    error.closest(".field, .form-row")?.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
    error.scrollIntoView({ block: "center" });
  }
  // After the browser's own scrolling, to an autofocused field or an anchor.
  addEventListener("load", () => requestAnimationFrame(showFirstError));
})();
