// The page's side of working offline: installing, and taking a new version.

/** @param {Host} host */
export function watchInstallPrompt(host) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    host.install = () => {
      delete host.install;
      /** @type {InstallPrompt} */ (event).prompt();
    };
    host.onOffer?.();
  });
}

/** Whether the service worker served this page. */
export function fromCache() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/**
 * Copies this page from the browser's own cache, whichever address it came by.
 * @param {Cache | null} cache
 * @param {string} version
 */
export async function keepPage(cache, version) {
  if (!cache || (await cache.match("index.html"))) return;
  const response = await fetch(location.href, { cache: "force-cache" });
  const page = await response.blob();
  if ((await page.text()).includes(version)) await cache.put("index.html", new Response(page, { headers: response.headers }));
}

/** Downloads a new version, if the host has one, and gives it once it waits to be accepted. */
export async function lookForUpdate() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing;
  while (next?.state === "installing") await new Promise((changed) => next.addEventListener("statechange", changed, { once: true }));
  return registration.waiting;
}

/**
 * Opens the page again in the version that waits.
 * @param {ServiceWorker} waiting
 */
export function accept(waiting) {
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("accept");
}

/** @param {Host} host */
export async function registerServiceWorker(host) {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const offer = () => {
    // With no active worker this is the first install, which waits for nobody.
    if (!registration.waiting || !registration.active) return;
    // If none waits by then, another tab has accepted it.
    host.acceptUpdate = () => (registration.waiting ? accept(registration.waiting) : location.reload());
    host.onOffer?.();
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
