// What differs from the game as it was, with a way back for each item.

import { h } from "./dom.js";
import { shownValue } from "./inputs.js";
import { button, lacking, notice, picture } from "./parts.js";
import { address, link } from "./place.js";
import { asked, edit, topOffer } from "./requests.js";
import { forgetTyping } from "./typing.js";
import { t } from "./words.js";

export function changesView({ main: { state } }) {
  const answer = asked("changes", {}, state.stamp);
  const { data } = answer;
  if (!data) return lacking(answer, t("Comparing…"));
  const top = topOffer();
  const count = data.values.length + data.lines.length + data.files.length;
  if (!count) return notice(t("Nothing has changed"), t("Open a piece or a table, and change a value. It is then listed here."));
  const revert = (given) => h("td", { class: "row-tools" }, top?.isOwn && button(t("Revert"), () => edit("revert", given).then(forgetTyping)));
  const brief = (value) => (value === null || value === "" ? "—" : shownValue(value).replace(/^(.{200}).+/s, "$1…"));
  const value = (each) => h("tr", { key: each.path }, h("th", { scope: "row" }, each.path.replace(/^tables\./, "").replaceAll(".", " › ")), h("td", { class: "old" }, brief(each.old)), h("td", null, each.new === null ? t("Removed") : brief(each.new)), revert({ path: each.path, was: each.new }));
  const line = ({ place, text }) => h("tr", { key: place }, h("th", { scope: "row" }, place.replaceAll(".", " › ")), h("td"), h("td", null, brief(text)), revert({ path: place, was: text }));
  const file = (name) => h("tr", { key: name }, h("th", { scope: "row" }, name), h("td"), h("td", null, t("A file of your own")), revert({ file: name }));
  const pieces = state.pieces.filter((piece) => !piece.back && piece.labels.some((label) => data.pieces.includes(label)));
  const print = data.pieces.length > 0 && link(address({ only: data.pieces.join() }, "print"), { class: "button main" }, t("Print the changed piece|Print the {n} changed pieces", { n: data.pieces.length }));
  const thumbnail = (piece) => {
    const across = Math.min(piece.width * 2.2, 360);
    return h("li", { key: piece.key }, link(address({ piece: piece.key }, "pieces"), { class: "exhibit" }, h("span", { class: "side", style: `width:${across}px` }, picture(piece, across)), h("span", { class: "name" }, piece.name)));
  };
  return [
    h("div", { class: "spread", key: "head" }, h("div", null, h("h1", null, t("{n} change|{n} changes", { n: count })), h("p", null, top?.is_mod ? t("What {name} changes in the game.", top) : t("What has changed since your first edit in this studio."))), print),
    h("div", { class: "card changes", key: "list" }, h("table", null, h("thead", null, h("tr", null, h("td"), h("th", null, t("Before")), h("th", null, t("Now")), h("td"))), h("tbody", null, data.values.map(value), data.lines.map(line), data.files.map(file)))),
    pieces.length > 0 && h("section", { key: "pieces" }, h("h2", null, t("The pieces that this touches")), h("ul", { class: "gallery" }, pieces.slice(0, 200).map(thumbnail))),
  ];
}
