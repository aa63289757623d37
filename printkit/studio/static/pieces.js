// The gallery of every design, with its search and its comparisons.

import { grouped, h } from "./dom.js";
import { field, notice, picture, select, tick, worst } from "./parts.js";
import { detail, dropPicture, enlarged } from "./piece.js";
import { address, changed, choice, choose, link, query } from "./place.js";
import { offerNamed } from "./requests.js";
import { t } from "./words.js";

// At zoom 1 a millimetre is SCALE CSS pixels, and no piece is shown wider than WIDEST.
const SCALE = 2.6;
const WIDEST = 520;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();
let open = null;

/** What stands beside the chosen game, as a choice of its own. */
export function besideChoice() {
  const beside = query().get("beside");
  if (beside !== "base") return beside && changed({ lang: beside }, choice());
  const under = offerNamed(query().get("game"))?.extends;
  if (!query().has("mod") && !under) return null;
  const game = query().has("mod") ? query().get("game") : under;
  return changed({ game, mod: null, ...(!offerNamed(game)?.languages.includes(query().get("lang")) && { lang: null }) }, choice());
}

/** A row without an id is known by its number, so the open piece is followed by its picture when rows move. */
export function followMovedRow(state) {
  const before = open;
  const now = state?.pieces.find((each) => each.key === query().get("piece"));
  if (before?.key !== now?.key || !before?.isNumbered || before.picture === now.picture) return void (open = now);
  const isNew = (each) => each.component === before.component && each.picture === before.picture && !before.twins?.includes(each.key);
  const moved = state.pieces.find(isNew);
  if (moved || !state.busy) open = moved ?? now;
  if (moved) choose({ piece: moved.key }, { quietly: true });
}

export function piecesView({ main, beside }) {
  const { state } = main;
  const params = query();
  if (!state.pieces.length) return state.busy ? notice(t("Drawing the pieces…"), t("This takes a few seconds.")) : null;
  const others = beside.state?.pieces.length ? new Map(beside.state.pieces.map((each) => [each.key, each])) : null;
  const own = new Set(state.pieces.map((each) => each.key));
  const removed = [...(others?.values() ?? [])].filter((each) => !own.has(each.key));
  const words = [...plain(params.get("q") ?? "").matchAll(/["“«„]([^"”»“]+)|[^\s"“”«»„]+/g)].map(([word, phrase]) => (phrase ?? word).trim());
  const pairs = [...state.pieces.map((each) => [each, others?.get(each.key)]), ...removed.map((each) => [undefined, each])]
    .filter((pair) => words.every((word) => pair.some((each) => each && plain(`${each.key} ${each.name} ${each.component} ${each.words}`).includes(word))))
    .filter(([piece, other]) => !others || !params.has("differing") || piece?.picture !== other?.picture);
  const selected = [...state.pieces, ...removed].find((each) => each.key === params.get("piece"));
  const zoom = Math.min(Math.max(Number(params.get("zoom")) || 1, 0.5), 4);
  const captions = others && sideNames(state, beside.state);
  if (open?.isNumbered && open === selected) open.twins = state.pieces.filter((each) => each.picture === open.picture && each !== open).map((each) => each.key);
  return h(
    "div",
    { class: selected ? "proofing with-detail" : "proofing", key: "proofing" },
    h(
      "div",
      { key: "gallery" },
      toolbar(state, zoom, pairs.length),
      gathered(),
      beside.refusal && h("p", { class: "banner", key: "refusal" }, beside.refusal),
      !pairs.length && notice(t("No piece matches"), t("Try fewer words, or show all pieces.")),
      [...grouped(pairs, (pair) => (pair[0] ?? pair[1]).component)].map(([title, members]) =>
        h("section", { key: title }, h("h2", null, title, h("small", null, members.length)), h("ul", { class: "gallery" }, members.map((pair) => exhibit(pair, zoom, selected, captions, state.halted)))),
      ),
    ),
    selected && (own.has(selected.key) ? detail(selected, others?.get(selected.key), captions, main, { besideFindings: beside.state?.findings }) : detail(selected, null, captions.slice(1), beside, { isRemoved: true })),
    selected && params.has("large") && enlarged((params.get("large") === "2" && others?.get(selected.key)) || selected),
  );
}

function sideNames(state, other) {
  return query().get("beside") === "base" ? [t("With the mod"), t("Without")] : [state, other].map((each) => each.languages[each.lang] ?? each.lang);
}

function toolbar(state, zoom, count) {
  const params = query();
  const isModded = params.has("mod") || offerNamed(params.get("game"))?.is_mod;
  const languages = Object.entries(state.languages).filter(([code]) => code !== state.lang);
  const sides = { "": t("Nothing"), ...(isModded && { base: t("The game without the mod") }), ...Object.fromEntries(languages) };
  const quietly = (name) => (event) => choose({ [name]: event.target.value }, { quietly: true });
  return h(
    "div",
    { class: "card toolbar", key: "toolbar" },
    field(t("Search"), h("input", { type: "search", name: "q", "data-key": "/", placeholder: t("A name, a word, or “a phrase”"), value: params.get("q") ?? "", oninput: quietly("q") })),
    field(t("Zoom"), h("input", { type: "range", name: "zoom", min: 0.5, max: 4, step: 0.25, value: String(zoom), oninput: quietly("zoom") })),
    Object.keys(sides).length > 1 && field(t("Side by side with"), select("beside", params.get("beside") ?? "", sides, (beside) => choose({ beside, ...(!beside && { differing: null }) }))),
    params.has("beside") && tick(t("Only those that differ"), params.has("differing"), (on) => choose({ differing: on && "1" })),
    h("p", { class: "count", "aria-live": "polite" }, t("{n} design|{n} designs", { n: count })),
  );
}

function gathered() {
  const labels = query().getAll("gather");
  if (!labels.length) return null;
  const print = link(address({ only: labels.join() }, "print"), { class: "button main" }, t("Print this piece|Print these {n} pieces", { n: labels.length }));
  return h("div", { class: "card gathered spread", key: "gathered" }, h("p", null, labels.join(", ")), h("p", { class: "row" }, link(address({ gather: null }), { class: "button" }, t("Clear")), print));
}

function exhibit(pair, zoom, selected, captions, isHalted) {
  const piece = pair[0] ?? pair[1];
  const across = Math.round(Math.min(piece.width * SCALE, WIDEST) * zoom);
  const side = (each, index) =>
    h("span", { class: "side", style: `width:${across}px` }, each ? picture(each, across) : h("span", { class: "absent" }, t("None")), captions && h("small", null, captions[index]));
  const findings = (captions ? pair : [piece]).flatMap((each) => each?.findings ?? []);
  const severity = !isHalted && worst(findings);
  const isOpen = piece === selected;
  const props = { class: `exhibit ${severity || ""}`, "data-piece": piece.key, "aria-current": isOpen && "true", "data-current": isOpen && piece.key, "data-drop": true, onfile: (file) => dropPicture(piece, file) };
  const words = h("span", { class: "name" }, piece.back ? t("{name} (back)", piece) : piece.name, severity && h("b", { class: "pin", title: severity }, findings.length));
  return h("li", { key: piece.key }, link(address({ piece: piece.key }), props, h("span", { class: "pair" }, (captions ? pair : [piece]).map(side)), words));
}
