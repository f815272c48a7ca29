// Finds which of the app's languages a reader can read.

/** @param {string} tag */
const subtags = (tag) => tag.toLowerCase().split(/[-_]/);

/**
 * The script that a tag names or implies: Hant for zh-TW, and Hans for zh.
 * @param {string} tag
 */
function scriptOf(tag) {
  try {
    return new Intl.Locale(subtags(tag).join("-")).maximize().script;
  } catch {
    return undefined; // a link may hold anything
  }
}

/**
 * The languages that differ from a tag only in region or script, the most general first.
 * @param {Language[]} known
 * @param {string} tag
 */
const relatives = (known, tag) => known.filter((l) => subtags(l.tag)[0] === subtags(tag)[0]).sort((a, b) => a.tag.length - b.tag.length);

/**
 * @param {Language[]} known
 * @param {string} tag
 */
function readable(known, tag) {
  const related = relatives(known, tag);
  const exact = related.find((language) => subtags(language.tag).join() === subtags(tag).join());
  // English has one script, and its start is spared the slow first use of Intl.
  return exact ?? related.find((language) => language.tag === "en" || scriptOf(language.tag) === scriptOf(tag));
}

/**
 * Gives the chosen language, or else the first of the reader's that there is in their script, or else English.
 * @param {Language[]} known with English first
 * @param {string} choice
 * @param {readonly string[]} preferred
 */
export function bestLanguage(known, choice, preferred) {
  const chosen = readable(known, choice) ?? relatives(known, choice)[0];
  if (chosen) return chosen;
  for (const tag of preferred) {
    const found = readable(known, tag);
    if (found) return found;
  }
  return known[0];
}
