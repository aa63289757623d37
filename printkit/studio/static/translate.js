// Translating: each text under the piece that prints it, in both languages.

import { h } from "./dom.js";
import { failureOf, linesOf as rowsFor } from "./inputs.js";
import { inquire, tell } from "./overlays.js";
import { button, finding, lacking, meter, picture } from "./parts.js";
import { figure, linesOf, outlines } from "./piece.js";
import { address, choose, link, query } from "./place.js";
import { act, asked, edit } from "./requests.js";
import { bound } from "./typing.js";
import { language, t } from "./words.js";

const COMMON = ["es", "it", "pt", "pt-BR", "nl", "pl", "cs", "sv", "da", "fi", "hu", "ro", "el", "tr", "uk", "ru", "ca", "de", "fr", "en"];
const MOST_TOGETHER = 12;

export function translateView({ main, beside }) {
  const { state } = main;
  if (state.lang === state.source) return languages(state);
  const answer = asked("texts", {}, state.stamp);
  const { data } = answer;
  if (!data) return lacking(answer, t("Gathering the texts…"));
  const entries = data.entries.map((entry) => ({ ...entry, typing: typingOf(entry, data) }));
  const current = entries.find((each) => each.id === query().get("entry")) ?? entries.find(isOpen) ?? entries[0];
  if (!current) return languages(state);
  // The address names the entry at once, or the view would move on as soon as that is translated.
  if (current.id !== query().get("entry")) queueMicrotask(() => choose({ entry: current.id }, { quietly: true }));
  const together = entries.filter((each) => each.place === current.place);
  const start = Math.floor(together.indexOf(current) / MOST_TOGETHER) * MOST_TOGETHER;
  const shown = together.slice(start, start + MOST_TOGETHER);
  const turn = (entry, words) => link(address(entry ? { entry: entry.id } : {}), { class: "button", "aria-disabled": !entry && "true" }, words);
  const next = () => goToNext(entries, current);
  return h(
    "div",
    { class: "workbench" },
    progress(data.parts, entries, current),
    h(
      "div",
      { class: "card desk", key: "desk" },
      h(
        "div",
        { class: "spread", key: "head" },
        h("h2", null, current.title),
        h("p", { class: "row" }, turn(entries[entries.indexOf(shown[0]) - 1], `← ${t("Previous")}`), turn(entries[entries.indexOf(shown.at(-1)) + 1], `${t("Next")} →`), button([t("Next untranslated"), h("kbd", null, "↵")], next, { class: "main" })),
      ),
      h("div", { class: "halves", key: "halves" }, pictures(current, main, beside), h("ol", { class: "entries", key: "entries" }, shown.map((entry) => entryView(entry, entry === current, data, state, next)))),
    ),
  );
}

const isOpen = (entry) => entry.isNeeded && (!entry.typing.value.trim() || (entry.isFuzzy && entry.typing.value === entry.text) || Boolean(entry.typing.failure));

function typingOf({ id, context, source, text }, data) {
  return bound(`${query().get("lang")} ${id}`, text, data.read, (value, was, run) => act("translate", { context, source, text: value, was, run }));
}

function goToNext(entries, current) {
  const index = entries.indexOf(current);
  const next = [...entries.slice(index + 1), ...entries.slice(0, index)].find(isOpen);
  if (next) choose({ entry: next.id });
  else tell(t("No other text is left to translate."));
}

function languages(state) {
  const names = new Intl.DisplayNames([language()], { type: "language" });
  const start = async () => {
    const suggestions = Object.fromEntries(COMMON.filter((code) => !state.languages[code]).map((code) => [code, names.of(code)]));
    const typed = await inquire({ title: t("Start a language"), label: t("Its name or its code, such as es or pt-BR"), suggestions, button: t("Start") });
    const code = Object.keys(suggestions).find((each) => suggestions[each].toLowerCase() === typed?.toLowerCase()) ?? typed;
    const made = code && (await edit("start-language", { code }, null, `${query().get("game").split(/[\\/]/).at(-1)} ${code}`));
    if (made) choose({ lang: made.lang, entry: null });
  };
  const others = Object.entries(state.languages).filter(([code]) => code !== state.source);
  return h(
    "div",
    { class: "card opening" },
    h("h1", null, t("Translate")),
    h("p", null, t("You translate text by text, with the piece in front of you. You can stop at any time, and print what is done.")),
    h("p", { class: "row" }, button(t("Start a language"), start, { class: "main" }), others.map(([lang, name]) => link(address({ lang }), { class: "button" }, name))),
  );
}

function progress(parts, entries, current) {
  const titles = { glossary: t("Names"), rulebook: t("Rulebook"), guide: t("Print guide"), other: t("Other texts"), printkit: t("Sheet headers and the guide"), errata: t("Errata") };
  const line = ({ name, title }) => {
    const own = entries.filter((each) => each.part === name);
    const done = own.filter((each) => !isOpen({ ...each, isNeeded: true })).length;
    const first = own.find((each) => isOpen({ ...each, isNeeded: true })) ?? own[0];
    return first && h("li", { key: name }, link(address({ entry: first.id }), { "aria-current": current.part === name && "true" }, h("span", null, title || titles[name] || name), h("small", null, `${done} / ${own.length}`), meter(done, own.length)));
  };
  const needed = entries.filter((each) => each.isNeeded);
  return h("div", { class: "card index", key: "index" }, h("h2", null, t("{done} of {n} translated", { done: needed.length - needed.filter(isOpen).length, n: needed.length })), h("ul", null, parts.map(line)));
}

function pictures(entry, main, beside) {
  const feeds = [beside, main];
  const caption = ({ state }) => state.languages[state.lang] ?? state.lang;
  if (entry.isInRulebook) {
    const page = (feed, text) => {
      const book = feed.state?.built?.files.find((file) => file.name === "rulebook.pdf");
      const found = book && asked("rulebook-page", { lang: feed.state.lang, text: text.slice(0, 400) }, book.picture).data;
      const [width, height] = book?.pages[found?.page] ?? [];
      return width && h("figure", null, picture({ ...book, width, height }, 520, { page: book.first + found.page, alt: entry.title }), h("figcaption", null, caption(feed)));
    };
    return h("div", { class: "figures pages", key: "figures" }, page(beside, entry.source), page(main, (!entry.isFuzzy && entry.text) || entry.source));
  }
  const isIt = (each) => each.labels.includes(entry.pieces[0]);
  const letters = (text) => text.toLowerCase().match(/\p{L}{3,}/u)?.[0] ?? "";
  const sources = beside.state?.pieces.filter(isIt) ?? [];
  const key = (sources.find((each) => each.words.toLowerCase().includes(letters(entry.source))) ?? main.state.pieces.find(isIt))?.key;
  const pieces = feeds.map((feed) => feed.state?.pieces.find((each) => each.key === key));
  if (pieces[1]) linesOf(pieces[1], main);
  return h("div", { class: "figures", key: "figures" }, pieces.map((piece, index) => piece && figure(piece, caption(feeds[index]), outlines(piece), 440)));
}

function entryView(entry, isCurrent, data, state, next) {
  const { typing } = entry;
  const onkeydown = async (event) => {
    if (event.key === "Escape" && typing.isTyped) typing.cancel();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // A text that needs a second look is approved by pressing Enter on it.
    if (entry.isFuzzy) typing.set(event.target.value);
    next(typing.flush());
  };
  // The room is an estimate, so only the drawing, through a finding, says that a text does not fit.
  const left = entry.room === null ? null : entry.room - typing.value.replace(/\{[^}]*\}|\[[^\]]*\]/g, "00").replace(/\*/g, "").length;
  const facts = [
    entry.pieces.length > 1 && t("On {n} pieces", { n: entry.pieces.length }),
    left !== null && (left <= 0 ? t("No room to spare") : t("Room for about {n} more letter|Room for about {n} more letters", { n: left })),
    entry.isFuzzy && t("This text needs a second look. Press Enter to approve it."),
  ];
  const findings = entry.line ? state.findings.filter((each) => each.file?.endsWith(".po") && each.line === entry.line) : [];
  const onfocus = () => isCurrent || choose({ entry: entry.id }, { quietly: true });
  const text = h("textarea", { rows: Math.max(rowsFor(entry.source, 48), rowsFor(typing.value, 48)), lang: state.lang, dir: "auto", "aria-label": entry.source, "aria-invalid": Boolean(typing.failure) && "true", "data-current": isCurrent && entry.id, value: typing.value, oninput: ({ target }) => typing.set(target.value), onblur: typing.flush, onfocus, onkeydown });
  return h(
    "li",
    { key: entry.id, class: `${isCurrent ? "current" : ""} ${isOpen(entry) ? "open" : ""}` },
    h("p", { class: "source", lang: state.source }, entry.source),
    text,
    h("div", { key: "about", class: "about" }, failureOf(typing.failure), h("small", null, facts.filter(Boolean).join(" · ")), isCurrent && aids(entry, data), h("ul", { class: "findings" }, findings.map((each) => finding(each)))),
  );
}

function aids(entry, data) {
  const { typing } = entry;
  const take = (words, text) => button(words, () => typing.set(text), { class: "small" });
  return [
    /\{[^}]*\|/.test(entry.source) && h("small", null, t("After a number’s name come its forms, for {forms}, with a bar between them.", { forms: data.plurals })),
    entry.terms.length > 0 && h("p", { class: "terms" }, entry.terms.map(([term, translation]) => h("span", null, term, " → ", h("b", null, translation || "?")))),
    !typing.value && h("p", { class: "row" }, take(t("Start from the source"), entry.source), entry.twin && take(t("Take “{twin}”", entry), entry.twin)),
  ];
}
