// The input for one value, as the game's schema asks for it.

import { capital, h, redraw } from "./dom.js";
import { inquire } from "./overlays.js";
import { select } from "./parts.js";
import { act, asked, edit, route } from "./requests.js";
import { bound } from "./typing.js";
import { t } from "./words.js";

let picking = null;

export const shownValue = (value) => (typeof value === "string" ? value : JSON.stringify(value).replace(/"/g, "").replace(/([,:])/g, "$1 ").replace(/ +/g, " "));

export function failureOf(failure) {
  const [first] = failure?.findings ?? [];
  return failure && h("small", { class: "refused", role: "alert" }, first ? `${first.message}: ${first.hint}` : capital(failure.message));
}

/** `data` is the answer that holds the field. */
export function input(field, data, label = field.name) {
  const { path, rows } = field;
  if (field.locked) {
    const why = field.locked === "workbook" ? t("Edit this in {place}.", field) : t("A mod cannot change this, since the rows of its table have no ids.");
    return [h("span", { class: "locked", title: why }, shownValue(field.value)), h("small", { class: "why" }, why)];
  }
  const typing = bound(path, field.value, data.read, (value, was, run) => act("set-value", { path, value, was, rows, run }));
  const props = { "aria-label": label, "data-path": path, "aria-invalid": Boolean(typing.failure) && "true" };
  const isConflict = typing.failure?.findings?.[0]?.code === "file-changed";
  return [control(field.input, typing, props, data.choices), failureOf(typing.failure), isConflict && h("small", null, t("The file now says: {value}", { value: shownValue(field.value) }))];
}

function control(kind, typing, props, tables) {
  const { value } = typing;
  if (kind.type === "list") return list(kind, typing, props, tables);
  const named = { ref: tables[kind.table], boolean: [["true", t("Yes")], ["false", t("No")]] }[kind.type];
  const choices = kind.choices.length ? kind.choices.map((each) => [each, each]) : named;
  if (choices) {
    const others = [...(kind.optional && value ? [""] : []), value].filter((each) => !choices.some(([known]) => known === each));
    return select(null, value, [...others.map((each) => [each, each || kind.usual || "—"]), ...choices], typing.choose, props);
  }
  const onkeydown = (event) => {
    if (event.key === "Escape" && typing.isTyped) typing.cancel(event.stopPropagation());
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) typing.flush(event.preventDefault());
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && /^[-+]?\d+$/.test(event.target.value) && kind.type !== "roll") {
      event.preventDefault();
      typing.set(String(Math.min(Math.max(Number(event.target.value) + step, kind.min ?? -Infinity), kind.max ?? Infinity)));
    }
  };
  const shared = { ...props, value, placeholder: kind.usual, oninput: ({ target }) => typing.set(target.value), onblur: typing.flush, onkeydown };
  if (kind.type === "icon") {
    const pick = () => redraw((picking = { words: "", choose: typing.choose }));
    return h("span", { class: "with-button" }, h("input", { type: "text", ...shared }), h("button", { type: "button", class: "icon", "aria-label": t("Choose an icon"), onclick: pick }, value ? iconImage(value) : "…"));
  }
  if (["integer", "number", "figure", "roll"].includes(kind.type)) return h("input", { type: "text", class: "figure", inputmode: kind.min >= 0 && kind.min !== null && "decimal", autocomplete: "off", ...shared });
  return h("textarea", { rows: linesOf(value), ...shared });
}

export const linesOf = (text, width = 44) => text.split("\n").reduce((sum, line) => sum + Math.max(Math.ceil(line.length / width), 1), 0);

function list(kind, typing, props, tables) {
  const items = typing.value || [];
  const item = (value, index) => {
    const put = (how) => (now) => typing[how](items.with(index, now));
    const remove = h("button", { type: "button", class: "small", "aria-label": t("Remove"), onclick: () => typing.choose(items.toSpliced(index, 1)) }, "×");
    return h("span", { class: "with-button" }, control(kind.of, { ...typing, value, set: put("set"), choose: put("choose") }, props, tables), remove);
  };
  return h("span", { class: "list" }, items.map(item), h("button", { type: "button", class: "small", key: "add", "aria-label": t("Add"), onclick: () => typing.hold([...items, ""]) }, "+"));
}

const iconImage = (name) => h("img", { src: route("/api/ask/icon", { name }), alt: "", width: 24, height: 24, loading: "lazy" });

export function iconPicker() {
  if (!picking) return null;
  const close = () => redraw((picking = null));
  const { words, choose } = picking;
  picking.names = asked("icons", { words }, "").data?.names ?? picking.names ?? [];
  return h(
    "dialog",
    { key: "icons", class: "question icons", "aria-label": t("Choose an icon"), onclose: close },
    h("div", { class: "spread" }, h("h2", null, t("Choose an icon")), h("button", { type: "button", onclick: close }, t("Close"))),
    h("input", { type: "search", autofocus: true, "aria-label": t("Search"), placeholder: t("Search, in English"), value: words, oninput: ({ target }) => redraw((picking.words = target.value)) }),
    h("ul", null, picking.names.map((name) => h("li", { key: name }, h("button", { type: "button", onclick: () => close(choose(name)) }, iconImage(name), name)))),
  );
}

/** Labelled inputs, under the name of the row that holds them. */
export function inputList(fields, data, isMarked = () => false) {
  const one = (field) => h("div", { class: isMarked(field) ? "value marked" : "value", key: field.path, title: field.place }, h("span", null, field.name.replace(/_/g, " ")), h("div", null, input(field, data), field.about && h("small", null, field.about)));
  const holders = new Map();
  for (const field of fields) holders.set(field.holder, [...(holders.get(field.holder) ?? []), field]);
  return [...holders].map(([holder, own]) => h("fieldset", { class: "inputs", key: holder }, h("legend", null, holder === "values" ? t("Single values") : holder.replace(/^tables\./, "").replace(".", " › ")), own.map(one)));
}

/** Add a row, or a copy of one. The answer has the new row's id. */
export async function addRow(table, row, rows) {
  const title = row ? t("Copy this row") : t("Add a row");
  const name = await inquire({ title, label: t("Its name"), button: title });
  return name ? edit("add-row", { table, row, rows, name }) : null;
}
