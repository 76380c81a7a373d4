/// <reference lib="webworker" />

// Not Workbox's worker, which deletes the old files as it takes over: a page that is open across an update still needs them.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const PATIENCE_MS = 3000;
const PAGE = 'index.html';

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const addressOf = (file: string): string => new URL(file, scope).href;
const addresses = files.map(({ url }) => addressOf(url));

// Copies in two folders of one host must not clear each other's caches. The page names every other file by its hash.
const PREFIX = `war-table ${scope} `;
const CACHE = PREFIX + files.find(({ url }) => url === PAGE)?.revision;

async function keepEverything(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/** The host's newest page if it answers in time, else the one kept. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: 'manual' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const kept = await caches.match(addressOf(PAGE), { cacheName: CACHE, ignoreVary: true });
  // A response that came by a redirect may not open a page, but its body may.
  return kept ? new Response(kept.body, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }) : fresh;
}

/** Older caches are searched too: a page opened before an update still asks for its own version's files. */
async function openFile(request: Request): Promise<Response> {
  const kept =
    (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

/** Older versions go once the only open page runs this one. */
async function dropOldVersions(script: string): Promise<void> {
  const pages = (await self.clients.matchAll()).filter(({ url }) => url.startsWith(scope));
  if (pages.length > 1 || !addresses.includes(script) || self.registration.installing) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(keepEverything()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropOldVersions(String(event.data))));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate') {
    if (address === scope || address === addressOf(PAGE)) event.respondWith(openPage(request));
  } else if (addresses.includes(address) || address.startsWith(addressOf('assets/'))) {
    event.respondWith(openFile(request));
  }
});

export {};
