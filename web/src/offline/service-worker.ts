/** Caches one whole build, so that the page works offline. plugins/offline.ts supplies BUILD. */
declare const BUILD: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// Other copies of the page, at other paths, share this host's caches.
const cachePrefix = `handrank ${worker.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;

worker.addEventListener("install", (event) => {
  // Every file but the page itself is named for its contents, so the browser's copy of it will do.
  const requests = BUILD.files.map((file) => new Request(file, { cache: file === "./" ? "reload" : "force-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

// A new build takes over only when no tab uses the old one.
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(cachedOrFetched(event.request));
});

async function dropOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function cachedOrFetched(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}
