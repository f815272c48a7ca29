// The language in use: its catalogue, and the few words of the loading page.

import { checkedFile, MissingFile } from "./files.js";
import { locale } from "./locale.js";
import { bestLanguage } from "./matching.js";
import { fromCache, lookForUpdate } from "./offline.js";

/** @type {Record<string, string[] | undefined>} */
let messages = {};

/**
 * Translates a message, as text.T does in Go.
 * @param {string} message
 * @param {Record<string, string>} args
 */
export const t = (message, args = {}) => (messages[message]?.[0] ?? message.replace(/.*\|/, "")).replace(/\{(\w+)\}/g, (_, name) => args[name]);

/**
 * @param {Host} host
 * @param {string} tag
 * @param {string} catalogue JSON, from each message to its forms
 */
export function useLanguage(host, tag, catalogue) {
  messages = JSON.parse(catalogue);
  const rightToLeft = t("text direction: ltr or rtl|ltr") === "rtl";
  document.documentElement.lang = tag;
  document.documentElement.dir = rightToLeft ? "rtl" : "ltr";
  for (const element of document.querySelectorAll("[data-t]")) {
    const message = element.getAttribute("data-t") || element.textContent;
    element.setAttribute("data-t", message);
    element.textContent = t(message);
  }
  host.language = { tag, rightToLeft, messages, ...locale(tag) };
  host.onLanguage?.();
}

/** @param {Host} host */
const settingsChoice = (host) => /"language":"([\w-]+)"/.exec(host.local?.getItem("dicedollars/settings/all") ?? "")?.[1] ?? "";

/** The choice that the link or the settings hold, before Go has read either. */
export const firstChoice = (/** @type {Host} */ host) => /[?&;]lang=([\w-]+)/.exec(location.hash)?.[1] ?? settingsChoice(host);

/** How long a language may keep the page waiting, in milliseconds. It is still used if it comes later. */
const patience = 4000;

let asked = "";

/**
 * @param {Cache | null} cache
 * @param {Language} language
 */
const catalogueOf = async (cache, { file }) => (file ? (await checkedFile(cache, file)).plain.text() : "{}");

/**
 * Says why the language asked for is not the one in use. A page that has only
 * just opened carries on in the best language that the device holds.
 * @param {Host} host
 * @param {Cache | null} cache
 * @param {string} tag
 * @param {LanguageTrouble} trouble
 */
async function carryOn(host, cache, tag, trouble) {
  let inUse = null;
  if (host.language?.tag === "en" && !host.onLanguage) {
    const held = [];
    for (const language of host.languages) if (!language.file || (await cache?.match(language.file))) held.push(language);
    const best = bestLanguage(held, settingsChoice(host), navigator.languages);
    inUse = { tag: best.tag, catalogue: await catalogueOf(cache, best) };
  }
  if (tag !== asked || tag === host.language?.tag) return;
  if (trouble !== "late") asked = "";
  host.languageTrouble = trouble;
  if (inUse) useLanguage(host, inUse.tag, inUse.catalogue);
  else host.onLanguage?.();
}

/**
 * @param {Host} host
 * @param {Cache | null} cache
 * @param {Language} language
 */
async function fetchLanguage(host, cache, language) {
  try {
    const catalogue = await catalogueOf(cache, language);
    if (language.tag !== asked) return;
    host.languageTrouble = "";
    useLanguage(host, language.tag, catalogue);
    // Intl is slow on first use, so that is spent while the program is still arriving. English needs none to start.
    if (language.file) host.language?.pluralForm(1);
  } catch (error) {
    const outdated = error instanceof MissingFile && fromCache();
    if (outdated) lookForUpdate().catch(() => {}); // the next start looks again
    await carryOn(host, cache, language.tag, outdated ? "outdated" : "failed");
  }
}

/**
 * Uses the chosen language, or else the browser's. It settles once the page has
 * words to show, which after some patience may be another language's.
 * @param {Host} host
 * @param {Cache | null} cache
 * @param {string} choice
 */
export async function chooseLanguage(host, cache, choice) {
  const language = bestLanguage(host.languages, choice, navigator.languages);
  if (language.tag === asked) return;
  asked = language.tag;
  let timer = 0;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, patience))).then(() => carryOn(host, cache, language.tag, "late"));
  await Promise.race([fetchLanguage(host, cache, language), late]).catch(console.error);
  clearTimeout(timer);
}
