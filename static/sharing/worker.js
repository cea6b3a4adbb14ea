// Caches the play view of each list that is opened, for when the site cannot be reached.
// Every page is fetched from the site first. The builder is never cached, so it is never stale.
// The server puts SITE in front of this file.
const FILES = `files-${SITE.edition}`;
const LISTS = "lists";
const MAX_LISTS = 50;
const PROBE_AFTER_MS = 1500; // A page may be slow to make, so only a small file tests the connection.
const TIMEOUT_MS = 3500; // How long to wait for that file before using the cache.
const HANG_MEMORY_MS = 10000; // After a hang, a copy and its files are served at once for this long.
const REFRESH_AFTER_MS = [1000, 5000, 20000]; // The pause in editing before each further copy.
const GATEWAY_ERRORS = [502, 503, 504];

const playPathOf = (url) => new URL(url, location).pathname.match(/^\/(lists\/[0-9a-f-]{36}|s\/\w+)\//)?.[0].concat("play/");
const isCachedPage = (url) => [playPathOf(url), SITE.offline].includes(new URL(url, location).pathname);
const findCached = (path, cacheName) => caches.match(path, { cacheName, ignoreVary: true });
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let hungAt = 0;

addEventListener("install", (event) => {
  const requests = [SITE.offline, ...SITE.assets].map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(FILES).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Delete older editions' files. Carry over any that have moved, since cached pages still load them.
async function takeOver() {
  const files = await caches.open(FILES);
  for (const name of await caches.keys()) {
    if (!name.startsWith("files-") || name === FILES) continue;
    for (const { url } of await (await caches.open(name)).keys()) {
      if (!(await findCached(url, FILES))) await files.put(url, await findCached(url, name));
    }
    await caches.delete(name);
  }
  await clients.claim();
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  if (request.method !== "GET") {
    if (playPathOf(url) && url.pathname.endsWith("/delete/")) event.waitUntil(removeCopy(playPathOf(url)));
  } else if (request.mode === "navigate") {
    event.respondWith(servePage(event));
  } else if (url.pathname.startsWith(SITE.static) && isCachedPage(request.referrer || "/")) {
    event.respondWith(serveFile(request, url.pathname));
  }
});

async function serveFile(request, path) {
  const copy = findCached(path, FILES);
  if (SITE.assets.includes(path)) return fetchOrUseCache(fetch(request), copy);
  return (await copy) ?? fetch(request); // The site no longer has a file that was carried over.
}

// Return the site's response, or the cached copy if the site is down or hangs.
async function fetchOrUseCache(fetching, finding) {
  const copy = await finding;
  if (!copy) return fetching;
  const hasJustHung = Date.now() - hungAt < HANG_MEMORY_MS;
  const fresh = await Promise.race([fetchUnlessHung(fetching), ...(hasJustHung ? [sleep(200)] : [])]);
  return fresh && !GATEWAY_ERRORS.includes(fresh.status) ? fresh : copy;
}

// Return the site's response, or null if the connection is down or hangs.
async function fetchUnlessHung(fetching) {
  const answering = fetching.catch(() => null);
  const isSettled = answering.then(() => true);
  if (await Promise.race([isSettled, sleep(PROBE_AFTER_MS)])) return answering;
  const probe = fetch(SITE.probe, { method: "HEAD", cache: "no-store" }).then(({ ok }) => ok, () => false);
  if (await Promise.race([isSettled, probe, sleep(TIMEOUT_MS)])) return answering;
  hungAt = Date.now();
  return null;
}

// Tell whether there is something on this device to show in place of a page.
async function hasFallback(path) {
  if (SITE.home.includes(path)) return (await (await caches.open(LISTS)).keys()).length > 0;
  const play = playPathOf(path);
  return Boolean(play && path.endsWith("/") && (await findCached(play, LISTS)));
}

async function servePage(event) {
  const path = new URL(event.request.url).pathname;
  const play = playPathOf(path);
  const fetching = fetch(event.request);
  if (path === SITE.offline) return fetchOrUseCache(fetching, findCached(path, FILES));
  if (path === play) {
    event.waitUntil(fetching.then((response) => storeCopy(play, response.clone()), () => {}));
    return fetchOrUseCache(fetching, findCached(play, LISTS)).catch(() => Response.redirect(SITE.offline));
  }
  const fresh = await ((await hasFallback(path)) ? fetchUnlessHung(fetching) : fetching.catch(() => null));
  if (fresh) hungAt = 0;
  if (fresh?.status === 404 && play === `${path}play/`) event.waitUntil(removeCopy(play));
  if (fresh && !GATEWAY_ERRORS.includes(fresh.status)) return fresh;
  if (play && (await findCached(play, LISTS))) return Response.redirect(play);
  return Response.redirect(`${SITE.offline}?${new URLSearchParams({ from: event.request.url })}`);
}

async function removeCopy(play) {
  latestRefresh.delete(play);
  await (await caches.open(LISTS)).delete(play);
}

async function storeCopy(play, response) {
  if (response.status === 404) return removeCopy(play);
  const version = response.headers.get("List-Version");
  if (!response.ok || !version) return;
  const text = (await response.text()).replace('data-copy="live"', 'data-copy="kept"');
  const headers = { "List-Version": version, Edition: SITE.edition };
  for (const name of ["Content-Type", "Content-Security-Policy"]) headers[name] = response.headers.get(name);
  const cache = await caches.open(LISTS);
  await cache.put(play, new Response(text, { headers }));
  for (const oldest of (await cache.keys()).slice(0, -MAX_LISTS)) await cache.delete(oldest);
}

// Each page posts the list and version that it shows. A run of edits makes one fetch, after the last.
// While the player keeps building, that takes a longer pause. Leaving the list or the app ends it.
const latestRefresh = new Map();
const refreshCounts = new Map();
addEventListener("message", (event) => event.waitUntil(refreshCopy(event.data).catch(() => {})));

async function refreshCopy({ list, version, isLeaving }) {
  const play = playPathOf(list);
  const refresh = Symbol();
  latestRefresh.set(play, refresh);
  const copy = await findCached(play, LISTS);
  const keptVersion = copy?.headers.get("List-Version");
  if (keptVersion === version && copy.headers.get("Edition") === SITE.edition) return;
  if (Number(keptVersion) < Number(version)) await markOutdated(play, copy);
  const count = refreshCounts.get(play) ?? 0;
  const pause = REFRESH_AFTER_MS[count] ?? REFRESH_AFTER_MS.at(-1);
  if (copy) await sleep(isLeaving ? REFRESH_AFTER_MS[0] : pause);
  if (copy && isLeaving && (await isOnScreen(play))) await sleep(pause); // Only on to the list's next page.
  if (latestRefresh.get(play) !== refresh) return;
  if (copy) refreshCounts.set(play, count + 1);
  const response = await fetch(play);
  if (latestRefresh.get(play) === refresh) await storeCopy(play, response);
}

async function isOnScreen(play) {
  return (await clients.matchAll()).some((page) => page.visibilityState === "visible" && playPathOf(page.url) === play);
}

// Show the copy's warning, in case the signal goes before a newer copy arrives.
async function markOutdated(play, copy) {
  const text = (await copy.text()).replace('id="outdated" hidden', 'id="outdated"');
  await (await caches.open(LISTS)).put(play, new Response(text, { headers: copy.headers }));
}
