// A service worker that adds the two headers without which a page has no threads, for hosts that
// cannot set them. It stores nothing.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
async function isolated(request) {
  const response = await fetch(request);
  // A redirect is opaque, and the browser follows it itself.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  const { body, status, statusText } = response;
  return new Response(body, { status, statusText, headers });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, mode, destination } = event.request;
  // Other pages may lie in or below this folder, and the headers would block what they embed.
  const page = new URL(url).pathname.replace(/index\.html$/, "");
  const isOurs = mode === "navigate" && page === new URL(worker.registration.scope).pathname;
  if (isOurs || destination === "worker") event.respondWith(isolated(event.request));
});
