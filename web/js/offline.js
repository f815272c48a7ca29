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

/** @param {Host} host */
export async function registerServiceWorker(host) {
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const offer = () => {
    // With no active worker this is the first install, which waits for nobody.
    if (!registration.waiting || !registration.active) return;
    host.acceptUpdate = () => {
      const waiting = registration.waiting;
      if (!waiting) return location.reload(); // another tab has accepted it
      waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
      waiting.postMessage("accept");
    };
    host.onOffer?.();
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
