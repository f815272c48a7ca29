// Starts the app, and speaks for it while it is not running.

import { cachePrefix } from "./cache.js";
import { checkedFile, fetchFile, MissingFile, unzip } from "./files.js";
import { chooseLanguage, firstChoice, t, useLanguage } from "./language.js";
import { accept, fromCache, keepPage, lookForUpdate, registerServiceWorker, watchInstallPrompt } from "./offline.js";
import { compile } from "./program.js";
import { secondHome } from "./second.js";
import { watchTranslators } from "./translator.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} message */
function stop(message) {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  document.querySelector(".app")?.remove();
  find("#stopped").hidden = false;
  find("#stopped [role=alert]").textContent = message;
  find("#stopped-again").onclick = () => location.reload();
  find("#stopped-home").onclick = () => {
    location.hash = "#/";
    location.reload();
  };
  find("#stopped-again").focus();
}

/** @param {"localStorage" | "sessionStorage"} name */
function storage(name) {
  try {
    window[name].getItem("");
    return window[name];
  } catch {
    return null;
  }
}

function framePlace() {
  let place = "";
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    for (let i = 0; i < frame.parent.length; i++) if (frame.parent[i] === frame) place += `.${i}`;
  }
  return place.slice(1);
}

async function normaliseLink() {
  const start = document.querySelector("meta[name=start]")?.getAttribute("content") ?? "";
  // go-app panics on a % that is not an escape.
  const link = (location.hash || start).replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (link === location.hash) return;
  const address = location.href.split("#")[0] + link;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // The app must not hear of this change, or it would open its first screen twice.
    location.replace(address);
    await new Promise((changed) => addEventListener("hashchange", changed, { once: true }));
  }
}

/**
 * As it starts, go-app reads every key of localStorage: slow with many saves,
 * and fatal where storage is blocked. It is shown an empty one meanwhile.
 * @param {() => Promise<void>} run
 */
function withoutStorage(run) {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage");
  Object.defineProperty(window, "localStorage", { value: { length: 0 }, configurable: true });
  const running = run();
  if (real) Object.defineProperty(window, "localStorage", real);
  return running;
}

/** @param {string} version */
async function openCache(version) {
  try {
    return await caches.open(cachePrefix(location.href) + version);
  } catch {
    return null;
  }
}

async function addScreenStyles() {
  const style = document.createElement("style");
  style.textContent = await unzip(/** @type {ReadableStream} */ ((await fetchFile(null, "screen-styles")).body), "text/css").text();
  document.head.append(style);
}

async function load() {
  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function" || typeof DecompressionStream !== "function") {
    return stop(t("This browser is too old for these games, or has WebAssembly turned off. Try a recent Chrome, Edge, Firefox or Safari."));
  }
  const { program = "", size = "", version = "", languages = "" } = find("#loader").dataset;
  const installable = document.querySelector("link[rel=manifest]") !== null;
  const cache = installable ? await openCache(version) : null;
  /** @type {WebAssembly.Module} */
  let module;
  let workerAddress = "";
  /** @type {Host} */
  const host = (window.diceDollars = {
    local: storage("localStorage"),
    second: secondHome(storage("localStorage")),
    session: storage("sessionStorage"),
    keys: (from, prefix) => Object.keys(from).filter((key) => key.startsWith(prefix)).join("\n"),
    framePlace: framePlace(),
    languages: JSON.parse(languages),
    chooseLanguage: (tag) => chooseLanguage(host, cache, tag),
    useLanguage: (tag, catalogue) => useLanguage(host, tag, catalogue),
    tellParent: (message) => parent.postMessage(message, "*"),
    ownFile: async (name) => (await checkedFile(cache, name)).packed.arrayBuffer(),
    startWorker() {
      const scripts = [find("#runtime").textContent, "\n", find("#worker").textContent];
      workerAddress ||= URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
      const worker = new Worker(workerAddress);
      worker.postMessage(module);
      return worker;
    },
  });
  watchInstallPrompt(host);
  host.useLanguage("en", "{}");
  await normaliseLink();
  const translated = host.chooseLanguage(firstChoice(host)).then(() => find("#loading").classList.remove("untranslated"));

  let go, instance, keep;
  try {
    // A start from the cache is over before a glimpse of the home screen would help.
    find("#loading").hidden = installable && fromCache();
    const compiling = compile(cache, program, (bytes) => {
      find("#loading").hidden = false;
      find("#loading progress").setAttribute("value", String(bytes / Number(size)));
    });
    const [compiled] = await Promise.all([compiling, addScreenStyles()]);
    ({ module, keep } = compiled);
    go = new Go();
    instance = await WebAssembly.instantiate(module, go.importObject);
  } catch (error) {
    // A cached page whose program is on neither the device nor the host can only go on as the new version.
    const waiting = error instanceof MissingFile && fromCache() && (await lookForUpdate().catch(() => null));
    if (waiting) return accept(waiting);
    await translated;
    if ((origin === "null" || location.protocol === "file:") && !document.getElementById(program)) {
      return stop(t("The games could not be loaded: opened from a disk or in a strict frame, this page may not fetch its other files. Use the single file, dice-and-dollars.html, instead."));
    }
    const cause = error instanceof Error ? error.message : String(error);
    return stop(t("The games could not be loaded. Check the connection, then try again. (Cause: {cause})", { cause }));
  }
  await translated;
  await normaliseLink(); // the link may have changed while loading
  // go-app takes over the body's first element, whatever a filter or an extension has put there.
  document.body.prepend(find("#loading"));
  const skipOwnChanges = watchTranslators();
  const shown = new Promise((resolve) => {
    host.drawn = () => {
      skipOwnChanges();
      if (!document.querySelector(".app:not(#loading)")) return;
      host.drawn = skipOwnChanges;
      setTimeout(resolve);
    };
  });
  // A panic ends the run. A trap, such as running out of memory, only throws.
  const trapped = new Promise((resolve) => {
    addEventListener("error", ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && resolve(error));
  });
  const running = withoutStorage(() => go.run(instance)).catch(console.error);
  // Keeping a copy takes time, so the first screen goes first. The service worker comes last,
  // so that nothing is downloaded twice. Where there is none, the app still runs online.
  if (installable) {
    shown
      .then(() => Promise.allSettled([keep(), keepPage(cache, version)]))
      .then(() => registerServiceWorker(host))
      .catch(() => {});
  }
  await Promise.race([running, trapped]);
  stop(t("The app hit a fault and had to stop. Whatever was saved up to your last move is safe."));
}

// The device's theme holds until the app has read the player's own choice.
document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
load();
