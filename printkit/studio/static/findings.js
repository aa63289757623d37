// Every finding, with the pieces that it is about.

import { h } from "./dom.js";
import { finding, notice } from "./parts.js";
import { address, link } from "./place.js";
import { t } from "./words.js";

const ORDER = ["error", "warning", "note"];

export function findingsView({ main: { state } }) {
  if (!state.findings.length) {
    if (state.refusal) return null;
    return state.busy ? notice(t("Checking…"), t("This takes a few seconds.")) : notice(t("No findings"), t("The data, the rules and the layout all pass."));
  }
  const isSame = (one) => (other) => ["message", "file", "line"].every((key) => one[key] === other[key]);
  const pieces = (found) => state.pieces.filter((piece) => !piece.stale && piece.findings.some(isSame(found))).slice(0, 6);
  const shown = (piece) => link(address({ piece: piece.key, q: null }, "pieces"), { class: "button" }, piece.name);
  const tallies = [t("{n} error|{n} errors", { n: state.tally.error }), t("{n} warning|{n} warnings", { n: state.tally.warning }), t("{n} note|{n} notes", { n: state.tally.note })];
  const total = ORDER.reduce((sum, severity) => sum + state.tally[severity], 0);
  return [
    h("h1", null, tallies.filter((_, index) => state.tally[ORDER[index]]).join(", ")),
    h("ul", { class: "findings" }, state.findings.map((found) => finding(found, null, h("p", { class: "row" }, pieces(found).map(shown))))),
    total > state.findings.length && h("p", null, t("… and {n} more.", { n: total - state.findings.length })),
  ];
}
