// The service worker. It keeps one whole version of the site, so that no page is made of two.

const scope = /** @type {any} */ (self);
const PREFIX = `vlastovka ${scope.registration.scope} `;

async function keepAll() {
  const { version, files } = await (await fetch("site.json", { cache: "no-cache" })).json();
  const requests = ["./", "site.json", ...Object.keys(files)].map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(PREFIX + version)).addAll(requests);
  for (const name of await ownCaches()) if (name !== PREFIX + version) await caches.delete(name);
  await scope.skipWaiting();
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {Request} request */
async function kept(request) {
  const [cacheName] = await ownCaches();
  return (cacheName && (await caches.match(request, { cacheName, ignoreSearch: true }))) || fetch(request);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(kept(event.request)));
