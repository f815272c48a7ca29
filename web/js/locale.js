// A language's plurals, numbers, lists, dates and order, all from Intl. Each
// formatter is made on first use, as making one slows a start.

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const dateStyles = {
  full: { day: "numeric", month: "long", year: "numeric" },
  day: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

/**
 * @template Key, Value
 * @param {(key: Key) => Value} make
 */
function remembered(make) {
  const made = new Map();
  return (/** @type {Key} */ key) => /** @type {Value} */ (made.get(key) ?? made.set(key, make(key)).get(key));
}

/**
 * @param {string} tag
 * @returns {Locale}
 */
export function locale(tag) {
  // The English is British. Boards and sums use 0 to 9 in every language.
  const name = `${tag === "en" ? "en-GB" : tag}-u-nu-latn-ca-gregory`;
  // One language writes numbers in several ways: 73,7 in Spain is 73.7 in Mexico.
  const regional = tag !== "en" && navigator.languages.find((own) => own.replace(/-([A-Z]{2}|\d{3})$/, "") === tag);
  const plurals = remembered(() => {
    const rules = new Intl.PluralRules(name);
    // A catalogue has a form for each category that everyday counts fall in.
    const used = Array.from({ length: 200 }, (_, n) => rules.select(n));
    return { rules, forms: /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]).filter((form) => used.includes(form)) };
  });
  const numbers = remembered((/** @type {string} */ key) => {
    const [style, places] = key.split(" ");
    return new Intl.NumberFormat(regional || name, { numberingSystem: "latn", style: style === "percent" ? style : "decimal", minimumFractionDigits: +places, maximumFractionDigits: +places });
  });
  const dates = remembered((/** @type {string} */ style) => new Intl.DateTimeFormat(name, dateStyles[style]));
  const lists = remembered(() => new Intl.ListFormat(name));
  const order = remembered(() => new Intl.Collator(name, { numeric: true }));
  return {
    pluralForm(n) {
      const { rules, forms } = plurals(tag);
      const place = forms.indexOf(rules.select(n));
      return place < 0 ? forms.length - 1 : place;
    },
    number: (value, places, style) => numbers(`${style} ${places}`).format(value),
    list: (items) => lists(tag).format(items),
    date: (year, month, day, style) => dates(style).format(new Date(year, month - 1, day)),
    compare: (a, b) => order(tag).compare(a, b),
    order(json) {
      /** @type {string[]} */
      const names = JSON.parse(json);
      const { compare } = order(tag);
      return JSON.stringify([...names.keys()].sort((a, b) => compare(names[a], names[b])));
    },
  };
}
