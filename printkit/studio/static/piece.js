// One piece: its picture, its findings, and the inputs that change it.

import { grouped, h, redraw } from "./dom.js";
import { addRow, inputList } from "./inputs.js";
import { tell } from "./overlays.js";
import { button, dialog, fileButton, finding, picture } from "./parts.js";
import { address, choose, link, query } from "./place.js";
import { asked, downloadFrom, edit, route } from "./requests.js";
import { t } from "./words.js";

// A board reads hundreds of values. So many are listed at first, and a click on the picture finds any other.
const MOST_LISTED = 40;
let spot = null;
let listsAll = null;
// A field that has had a value stays listed, so that it does not vanish when it is cleared.
let used = {};
let values = { key: null, lines: [] };

export const dropPicture = (piece, file) => edit("drop-picture", { key: piece.key }, file);

export function placed(piece, [x, y, width, height]) {
  const percent = (length, whole) => `${(100 * length) / whole}%`;
  return `left:${percent(x, piece.width)};top:${percent(y, piece.height)};width:${percent(width, piece.width)};height:${percent(height, piece.height)}`;
}

export const outlines = (piece, first = 1) =>
  piece.findings.flatMap((found, index) => (found.boxes ?? []).map((box) => h("span", { class: `outline ${found.severity}`, style: placed(piece, box) }, h("b", { class: "pin" }, first + index))));

export function figure(piece, caption, overlays, tallest = Math.max(innerHeight * 0.38, 220)) {
  const across = Math.round((tallest * piece.width) / piece.height);
  const shown = picture(piece, Math.min(across, 640), { alt: piece.words.slice(0, 300) || piece.name, isUrgent: true }, overlays);
  return h("figure", { style: `max-width:${across}px` }, shown, caption && h("figcaption", null, caption));
}

/** Asking for a piece's lines also tells the studio to redraw that piece first. */
export function linesOf(piece, feed) {
  const stamp = `${feed.query} ${feed.state.stamp} ${piece.picture} ${piece.findings.length}`;
  if (values.key !== piece.key || values.stamp !== stamp) {
    const own = (values = { key: piece.key, stamp, lines: values.key === piece.key ? values.lines : [] });
    fetch(`/api/values?${feed.query}&${new URLSearchParams({ piece: piece.key })}`)
      .then((response) => (response.ok ? response.json() : []))
      .then((lines) => redraw(Object.assign(own, { lines })), redraw);
  }
  return values.lines;
}

export function detail(piece, other, captions, feed, { isRemoved = false, besideFindings = [] } = {}) {
  const { state } = feed;
  const data = isRemoved ? null : asked("piece", { key: piece.key }, `${state.stamp} ${piece.picture}`).data;
  const size = [piece.width, piece.height].map((side) => Number(side.toFixed(1)).toLocaleString(document.documentElement.lang)).join(" × ");
  const findings = [...piece.findings, ...(other?.findings ?? [])];
  const elsewhere = !findings.some((each) => each.severity === "error") && [...state.findings, ...besideFindings].find((each) => each.severity === "error");
  const close = link(address({ piece: null }), { class: "button", "data-close": true, "data-key": "escape" }, t("Close"));
  return h(
    "aside",
    { class: "card detail", key: "detail", "aria-label": piece.name, tabindex: -1, "data-drop": true, onfile: (file) => dropPicture(piece, file) },
    h(
      "div",
      { class: "stage", key: "stage" },
      h("div", { class: "spread" }, h("div", null, h("h2", null, piece.name), h("p", null, `${piece.key} · ${size} mm · ${t("{n} printed", { n: piece.copies })}`)), close),
      piece.stale && h("p", { class: "banner", key: "stale" }, t("This is the last good picture.")),
      h("div", { class: "figures", key: "figures" }, figure(piece, captions?.[0], [outlines(piece), data && spots(piece, data)]), other && figure(other, captions[1], outlines(other, piece.findings.length + 1))),
    ),
    h(
      "div",
      { class: "under", key: piece.key },
      h("ul", { class: "findings", key: "findings" }, findings.map((found, index) => finding(found, index + 1)), elsewhere && finding(elsewhere)),
      !isRemoved && tools(piece, data, state),
      data && editor(piece, data, state),
      source(linesOf(piece, feed)),
    ),
  );
}

function spots(piece, data) {
  const choose = ({ paths }) => () => {
    redraw((spot = { key: piece.key, paths }));
    const input = [...document.querySelectorAll(".detail [data-path]")].find((each) => each.dataset.path === paths[0]);
    input?.focus();
    input?.select?.();
  };
  // The inputs below are the way for a keyboard, so these are left out of its order.
  return data.spots.map((each) => button("", choose(each), { class: "spot", style: placed(piece, each.box), tabindex: -1, "aria-label": each.text }));
}

function tools(piece, data, state) {
  const gathered = query().getAll("gather");
  const isGathered = gathered.includes(piece.label);
  const gather = () => choose({ gather: isGathered ? gathered.filter((each) => each !== piece.label) : [...gathered, piece.label] });
  const { table, id } = data?.row ?? {};
  const rows = piece.isNumbered ? state.tables[table] : null;
  const copy = async () => {
    const made = await addRow(table, id, rows);
    if (made) choose({ piece: piece.key.replace(`/${id}`, `/${made.row}`), q: null });
  };
  const remove = async () => {
    if (!(await edit("remove-row", { table, row: id, rows }))) return;
    choose({ piece: null });
    tell(t("{name} is removed. Undo brings it back.", piece));
  };
  return h(
    "p",
    { class: "row tools", key: "tools" },
    link(address({ large: 1 }), { class: "button" }, t("Enlarge")),
    button(t("Download"), () => downloadFrom(route("/files/pieces.pdf", { only: piece.label }), t("Preparing the file…"))),
    button(t("Add to a reprint"), gather, { "aria-pressed": String(isGathered) }),
    table && [fileButton(t("Picture…"), "image/*", (file) => dropPicture(piece, file)), button(t("Copy"), copy), button(t("Remove"), remove)],
  );
}

function editor(piece, data, state) {
  const paths = spot?.key === piece.key ? spot.paths : [];
  if (used.key !== piece.key) used = { key: piece.key, paths: new Set() };
  for (const field of data.fields) if (field.value.length) used.paths.add(field.path);
  const filled = data.fields.filter((field) => used.paths.has(field.path));
  const clicked = paths.flatMap((path) => data.fields.filter((each) => each.path === path));
  const listed = listsAll === piece.key ? data.fields : filled.length > MOST_LISTED && clicked.length ? clicked : filled.slice(0, MOST_LISTED);
  return h(
    "div",
    { key: "editor" },
    data.spots.length > 0 && h("p", { class: "aside" }, t("Click a text or a number on the piece to change it."), state.lang !== state.source && [" ", t("Texts are shown here in the game’s own language.")]),
    inputList(listed, data, (field) => paths.includes(field.path)),
    listed.length < data.fields.length && button(t("Show all {n} values", { n: data.fields.length }), () => redraw((listsAll = piece.key)), { key: "all" }),
  );
}

function source(lines) {
  const row = ({ line, flagged, values }) => h("tr", { class: flagged && "flagged" }, h("th", { scope: "row" }, line), h("td", null, values.map(([name, value]) => h("span", null, h("i", null, name), " ", value))));
  const tables = [...grouped(lines, (line) => line.file)].map(([file, own]) => h("table", { class: "values", key: file }, h("caption", null, file), h("tbody", null, own.map(row))));
  return lines.length > 0 && h("details", { key: "source" }, h("summary", null, t("Where these values are written")), tables);
}

export function enlarged(piece) {
  const across = Math.round(Math.max(piece.width * (piece.width > 300 ? 3 : 5), Math.min(560, innerWidth - 56)));
  return dialog("large", piece.name, null, h("div", { style: `width:${across}px` }, picture(piece, across, { alt: piece.name, isUrgent: true })), { class: "piece" });
}
