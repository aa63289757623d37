// Every finding, with the pieces that it is about.

import { counted, h } from "./dom.js";
import { finding, notice } from "./parts.js";
import { address, link } from "./place.js";

const ORDER = ["error", "warning", "note"];

export function findingsView({ main: { state } }) {
  if (!state.findings.length) {
    if (state.refusal) return null;
    return state.busy ? notice("Checking…", "This takes a few seconds.") : notice("No findings", "The data, the rules and the layout all pass.");
  }
  const isSame = (one) => (other) => ["message", "file", "line"].every((key) => one[key] === other[key]);
  const pieces = (found) => state.pieces.filter((piece) => !piece.stale && piece.findings.some(isSame(found))).slice(0, 6);
  const shown = (piece) => link(address({ piece: piece.key, q: null }, "pieces"), { class: "button" }, piece.name);
  const total = ORDER.reduce((sum, severity) => sum + state.tally[severity], 0);
  return [
    h("h1", null, ORDER.filter((each) => state.tally[each]).map((each) => counted(state.tally[each], each)).join(", ")),
    h("ul", { class: "findings" }, state.findings.map((found) => finding(found, null, h("p", { class: "row" }, pieces(found).map(shown))))),
    total > state.findings.length && h("p", null, `… and ${total - state.findings.length} more. “printkit check --json” lists all.`),
  ];
}
