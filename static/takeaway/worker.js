// Keeps the play view of each list that is opened, for when the site cannot be reached.
// Every page is asked of the site first, and the builder is never kept, so it is never stale.
// The server puts SITE in front of this file.
const FILES = `files-${SITE.edition}`;
const LISTS = "lists";
const MOST_LISTS = 50;
const PATIENCE = 4000; // How long a kept page or its files wait for a poor connection, in ms.
const GATEWAY_ERRORS = [502, 503, 504];

const playPath = (url) => new URL(url, location).pathname.match(/^\/(lists\/[0-9a-f-]{36}|s\/\w+)\//)?.[0].concat("play/");
const isKeptPage = (url) => [playPath(url), SITE.offline].includes(new URL(url, location).pathname);
const kept = (path, cacheName) => caches.match(path, { cacheName, ignoreVary: true });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

addEventListener("install", (event) => {
  const requests = [SITE.offline, ...SITE.assets].map((url) => new Request(url, { cache: "no-cache" }));
  event.waitUntil(caches.open(FILES).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith("files-") && name !== FILES);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (url.origin !== location.origin) return;
  if (request.method !== "GET") {
    if (playPath(url) && url.pathname.endsWith("/delete/")) event.waitUntil(forget(playPath(url)));
  } else if (request.mode === "navigate") {
    event.respondWith(page(event));
  } else if (SITE.assets.includes(url.pathname) && isKeptPage(request.referrer || "/")) {
    event.respondWith(freshOrKept(fetch(request), kept(url.pathname, FILES)));
  }
});

async function freshOrKept(asked, found) {
  const copy = await found;
  if (!copy) return asked;
  const fresh = await Promise.race([asked.catch(() => null), pause(PATIENCE)]);
  return fresh && !GATEWAY_ERRORS.includes(fresh.status) ? fresh : copy;
}

async function page(event) {
  const path = new URL(event.request.url).pathname;
  const play = playPath(path);
  const asked = fetch(event.request);
  if (path === SITE.offline) return freshOrKept(asked, kept(path, FILES));
  if (path === play) {
    event.waitUntil(asked.then((response) => store(play, response.clone()), () => {}));
    return freshOrKept(asked, kept(play, LISTS)).catch(() => Response.redirect(SITE.offline));
  }
  const fresh = await asked.catch(() => null);
  if (fresh?.status === 404 && play === `${path}play/`) event.waitUntil(forget(play));
  if (fresh && !GATEWAY_ERRORS.includes(fresh.status)) return fresh;
  if (play && (await kept(play, LISTS))) return Response.redirect(play);
  return Response.redirect(`${SITE.offline}?${new URLSearchParams({ from: event.request.url })}`);
}

async function forget(play) {
  wanted.delete(play);
  await (await caches.open(LISTS)).delete(play);
}

async function store(play, response) {
  if (response.status === 404) return forget(play);
  const version = response.headers.get("List-Version");
  if (!response.ok || !version) return;
  const text = (await response.text()).replace('data-copy="live"', 'data-copy="kept"');
  const headers = { "List-Version": version, Edition: SITE.edition };
  for (const name of ["Content-Type", "Content-Security-Policy"]) headers[name] = response.headers.get(name);
  const cache = await caches.open(LISTS);
  await cache.put(play, new Response(text, { headers }));
  for (const oldest of (await cache.keys()).slice(0, -MOST_LISTS)) await cache.delete(oldest);
}

// Pages say which version of which list they show. A run of edits makes one request, after the last.
const wanted = new Map();
addEventListener("message", (event) => event.waitUntil(keep(event.data).catch(() => {})));

async function keep({ list, version }) {
  const play = playPath(list);
  const copy = await kept(play, LISTS);
  if (copy?.headers.get("List-Version") === version && copy.headers.get("Edition") === SITE.edition) return;
  const turn = Symbol();
  wanted.set(play, turn);
  if (copy) await pause(1500);
  if (wanted.get(play) !== turn) return;
  const response = await fetch(play);
  if (wanted.get(play) === turn) await store(play, response);
}
