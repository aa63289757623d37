// Proofreading: one piece at a time, beside its reference, with its values and what people have said.

import { grouped, h, redraw } from "./dom.js";
import { inputList, shownValue } from "./inputs.js";
import { inquire } from "./overlays.js";
import { button, field, fileButton, finding, lacking, meter, notice, select } from "./parts.js";
import { figure, linesOf, outlines } from "./piece.js";
import { address, choose, link, query } from "./place.js";
import { asked, edit, route, shelf } from "./requests.js";
import { t } from "./words.js";

const FILTERS = {
  "": () => true,
  unchecked: (item) => item.state === "unchecked",
  mine: (item) => !item.readers.includes(reader().toLowerCase()),
  changed: (item) => item.state === "changed",
  queried: (item) => item.queried,
};
let written = 0;
let isReferenceLarge = false;

const reader = () => localStorage.getItem("reader") ?? "";

async function record(given) {
  const by = reader() || (await inquire({ title: t("Who is checking?"), about: t("Your name is recorded with each sign-off and remark."), label: t("Your name"), button: t("Go on") }));
  if (!by) return null;
  localStorage.setItem("reader", by);
  const answer = await edit("record", { ...given, by }, null, t("Review by {by}", { by }));
  redraw(written++);
  return answer;
}

export function proofreadView({ main }) {
  const version = `${main.state.stamp} ${written}`;
  const answer = asked("review", {}, version);
  if (!answer.data) return lacking(answer, t("Drawing the pieces…"));
  const { items } = answer.data;
  const show = query().get("show") ?? "";
  const matches = FILTERS[show] ?? FILTERS[""];
  const current = items.find((each) => each.name === query().get("item")) ?? items.find(matches);
  if (current && current.name !== query().get("item")) queueMicrotask(() => choose({ item: current.name }, { quietly: true }));
  const listed = items.filter((each) => each === current || matches(each));
  const filters = { "": t("All pieces"), unchecked: t("Not checked"), mine: t("Not checked by me"), changed: t("Changed since review"), queried: t("With an open query") };
  const checked = items.filter((each) => each.state === "checked").length;
  const marks = { checked: ["✓", t("Checked")], changed: ["!", t("Changed since review")], unchecked: ["", t("Not checked")] };
  const line = (item) =>
    h("li", { key: item.name }, link(address({ item: item.name }), { "aria-current": item === current && "true", "data-current": item === current && item.name }, h("span", null, item.title), h("small", { class: item.state, title: marks[item.state][1] }, item.queried && "? ", marks[item.state][0])));
  return h(
    "div",
    { class: "workbench" },
    h(
      "div",
      { class: "card index", key: "index" },
      h("h2", null, t("{done} of {n} checked", { done: checked, n: items.length })),
      meter(checked, items.length),
      field(t("Show"), select("show", show, filters, (show) => choose({ show, item: null }))),
      field(t("Your name"), h("input", { type: "text", name: "reader", key: reader(), defaultValue: reader(), onchange: ({ target }) => localStorage.setItem("reader", target.value.trim()) })),
      h("div", { class: "items", key: "items" }, [...grouped(listed, (item) => item.group)].map(([group, own]) => h("div", { key: group || "values" }, h("h3", null, group || t("Values on no piece")), h("ul", null, own.map(line))))),
    ),
    current ? desk(current, listed, main, version) : notice(t("No piece matches"), t("Show all pieces to go on.")),
  );
}

function desk(item, listed, main, version) {
  const { name } = item;
  const { data } = asked("review-item", { name }, version);
  const [before, after] = [-1, 1].map((by) => listed[listed.indexOf(item) + by]);
  const step = (other, words, key) => link(address(other ? { item: other.name } : {}), { class: "button", "data-key": key, "aria-disabled": !other && "true" }, words);
  const sign = async () => {
    // A quick hand may press the key again before the next piece is on show, and has then seen nothing.
    if (!data) return;
    const signing = record({ kind: "sign", name, stamp: data.stamp });
    const isRoutine = reader() && shelf.offers.some((each) => each.isOwn && each.name === (query().getAll("mod").at(-1) ?? query().get("game")));
    if (after && (isRoutine || (await signing))) choose({ item: after.name });
  };
  const comment = (kind, title) => async () => {
    const text = await inquire({ title, about: item.title, label: t("Your words"), button: t("Record") });
    if (text) record({ kind, name, text });
  };
  const [label, seat] = name.split("@");
  const pieces = main.state.pieces.filter((each) => each.labels.includes(label) && (!seat || !each.seat || each.seat === seat));
  if (pieces[0]) linesOf(pieces[0], main);
  const findings = pieces.flatMap((each) => each.findings);
  return h(
    "div",
    { class: "card desk", key: "desk", "data-drop": true, onfile: (file) => dropReference(name, file) },
    h(
      "div",
      { class: "spread", key: "head" },
      h("div", null, h("h2", null, item.title), h("p", { class: "standing" }, data && standing(data))),
      h("p", { class: "row" }, step(before, `← ${t("Previous")}`, "arrowleft"), step(after, `${t("Next")} →`, "arrowright"), button([t("Sign off"), h("kbd", null, "S")], sign, { class: "main", "data-key": "s" })),
    ),
    h("div", { class: isReferenceLarge ? "figures large" : "figures", key: "figures" }, pieces.map((piece) => figure(piece, piece.back ? t("Back") : t("As printed here"), outlines(piece), piece.back ? 200 : 460)), item.group && data && reference(name, data)),
    data &&
      h(
        "div",
        { class: "halves", key: name },
        h("div", null, h("h3", null, t("Values")), h("p", { class: "aside" }, t("To propose a correction, change the value.")), inputList(data.fields, data, (each) => data.differences.some(({ path }) => path === each.path))),
        h(
          "div",
          { class: "remarks" },
          h("h3", null, t("Remarks")),
          h(
            "p",
            { class: "row" },
            button([t("Remark"), h("kbd", null, "R")], comment("remark", t("Remark")), { "data-key": "r" }),
            button([t("Query"), h("kbd", null, "Q")], comment("query", t("Query")), { "data-key": "q" }),
            item.queried && button([t("Answer"), h("kbd", null, "A")], comment("answer", t("Answer")), { "data-key": "a" }),
          ),
          data.differences.map((each) => h("p", { class: "banner" }, `${each.path.replace(/^tables\./, "")}: ${shownValue(each.old) || "—"} → ${shownValue(each.new) || "—"}`)),
          data.comments.map((each) => h("p", { class: each.isOpen ? "comment open" : "comment" }, h("b", null, `${{ remark: t("Remark"), query: t("Query"), answer: t("Answer") }[each.kind]}, ${each.by}`), each.text)),
          data.errata.map((each) => h("p", { class: "comment" }, h("b", null, `${t("Erratum")}: ${each.subject}`), h("span", null, h("i", null, t("Published")), " ", each.published), h("span", null, h("i", null, t("Here")), " ", each.printed))),
          h("ul", { class: "findings" }, findings.map((each, index) => finding(each, index + 1))),
        ),
      ),
  );
}

function standing({ state, signed }) {
  if (state === "unchecked") return t("Not checked");
  return state === "checked" ? t("Checked by {by} on {date}", signed) : t("Changed since {by} checked it", signed);
}

async function dropReference(name, file) {
  const isPdf = file.type === "application/pdf";
  const number = isPdf ? await inquire({ title: file.name, about: t("The page is shown beside every piece of this kind."), label: t("Which page?"), usual: "1", button: t("Go on") }) : "";
  if (number === null) return;
  await edit("drop-reference", { for: isPdf ? name.split(/[/@]/)[0] : name, number }, file);
  redraw(written++);
}

function reference(name, data) {
  const chooser = (words) => fileButton(words, "image/*,application/pdf", (file) => dropReference(name, file));
  if (!data.reference) return h("div", { class: "dropzone", key: "none" }, h("p", null, t("Drop a scan or a PDF of the original here, to see it beside the piece.")), chooser(t("Choose a file")));
  const image = h("img", { src: route("/api/ask/reference", { name, shows: data.reference }), alt: t("The original") });
  return h("figure", { class: "reference", key: "reference" }, button(image, () => redraw((isReferenceLarge = !isReferenceLarge)), { title: t("Enlarge") }), h("figcaption", null, t("The original"), " ", chooser(t("Replace"))));
}
