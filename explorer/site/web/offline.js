// The service worker. The build writes VERSION and FILES above this. Users' work is in IndexedDB, which it never touches.

const PREFIX = `rules-explorer ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

// A page's own files have their version in their path, so an open page and a newer site never mix.
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((name) => new Request(name, { cache: name.startsWith("app-") ? "default" : "reload" })),
  );
  await self.skipWaiting();
}

// The version before this one stays for the pages that are still open.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const name = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  const ours = (await cache.match(name)) ?? (await cache.match(`${name}.html`));
  // A browser refuses a stored redirect as the answer to a visit, and some hosts redirect "page.html" to "page".
  if (ours) return ours.redirected ? new Response(ours.body, ours) : ours;
  return (request.mode !== "navigate" && (await caches.match(name))) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener(
  "fetch",
  (event) => event.request.method === "GET" && event.respondWith(answer(event.request)),
);
