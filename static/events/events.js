// Offer the browser's own time zone for a new event.
const zones = document.querySelector("[data-local-zone]");
const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === localZone)) zones.value = localZone;
