// Lists the play views that the service worker has cached, the latest first.
(async () => {
  const from = new URLSearchParams(location.search).get("from");
  if (from?.startsWith(`${location.origin}/`)) document.getElementById("again").href = from;

  const cache = await window.caches?.open("lists");
  for (const request of [...((await cache?.keys()) ?? [])].reverse()) {
    const page = new DOMParser().parseFromString(await (await cache.match(request)).text(), "text/html");
    const { name, about, total } = page.getElementById("play").dataset;
    const row = document.getElementById("kept-list").content.cloneNode(true);
    row.querySelector("a").href = request.url;
    row.querySelector("b").textContent = name;
    row.querySelector("small").textContent = about;
    row.querySelector(".tag").hidden = !page.querySelector("#outdated:not([hidden])");
    row.querySelector(".cost").textContent = total;
    document.getElementById("kept").append(row);
    document.getElementById("kept").hidden = false;
    document.getElementById("none-kept").hidden = true;
  }
})();
