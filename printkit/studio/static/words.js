// The page's own words. A text is written in English, and looked up in words-fr.json or words-de.json.

const LANGUAGES = ["en", "fr", "de"];
const fetched = async (code) => [code, code === "en" ? {} : await (await fetch(`/static/words-${code}.json`)).json()];
const WORDS = Object.fromEntries(await Promise.all(LANGUAGES.map(fetched)));

/** The page speaks the game's chosen language if it can, and else the browser's. */
export function language() {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wanted.map((code) => code.toLowerCase().split(/[-_]/)[0]).find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** A text with a bar has a form for one and a form for several, and `n` chooses. */
export function t(english, values = {}) {
  const code = language();
  const forms = (Object.hasOwn(WORDS[code], english) ? WORDS[code][english] : english).split("|");
  const form = forms.length > 1 && new Intl.PluralRules(code).select(values.n) === "one" ? forms[0] : forms.at(-1);
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(code));
}

export const figure = (number, digits) => number.toLocaleString(language(), { minimumFractionDigits: digits, maximumFractionDigits: digits });
