// The gallery, and one piece with its source values and findings.

import { counted, h } from "./dom.js";
import { dialog, field, finding, notice, picture, select, tick, worst } from "./parts.js";
import { address, changed, choice, choose, link, query } from "./place.js";

// CSS pixels to a millimetre, and the widest that a piece is shown, at zoom 1.
const SCALE = 2.6;
const WIDEST = 520;
const TALLEST = 420;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** What stands beside the chosen game, as a choice of its own. */
export function besideChoice(offers) {
  const beside = query().get("beside");
  if (beside !== "base") return beside && changed({ lang: beside }, choice());
  const under = offers.find((each) => each.name === query().get("game"))?.extends;
  return changed(query().has("mod") || !under ? { mod: null } : { game: under }, choice());
}

export function piecesView({ main, beside, offers, valuesOf }) {
  const { state } = main;
  const params = query();
  if (!state.pieces.length) return state.busy ? notice("Drawing the pieces…", "This takes a few seconds.") : null;
  const others = beside.state?.pieces.length ? new Map(beside.state.pieces.map((each) => [each.key, each])) : null;
  const own = new Set(state.pieces.map((each) => each.key));
  const removed = [...(others?.values() ?? [])].filter((each) => !own.has(each.key));
  const words = plain(params.get("q") ?? "").split(/\s+/);
  const pairs = [...state.pieces.map((each) => [each, others?.get(each.key)]), ...removed.map((each) => [undefined, each])]
    .filter((pair) => words.every((word) => pair.some((each) => each && plain(`${each.key} ${each.name} ${each.component} ${each.words}`).includes(word))))
    .filter(([piece, other]) => !others || !params.has("differing") || piece?.picture !== other?.picture);
  const selected = [...state.pieces, ...removed].find((each) => each.key === params.get("piece"));
  const zoom = Math.min(Math.max(Number(params.get("zoom")) || 1, 0.5), 4);
  const captions = others && sideNames(state, beside.state);
  const groups = new Map();
  for (const pair of pairs) {
    const { component } = pair[0] ?? pair[1];
    groups.set(component, [...(groups.get(component) ?? []), pair]);
  }
  return h(
    "div",
    { class: selected ? "proofing with-detail" : "proofing", key: "proofing" },
    h(
      "div",
      { key: "gallery" },
      toolbar(state, offers, zoom, pairs.length),
      beside.refusal && h("p", { class: "banner", key: "refusal" }, beside.refusal),
      !pairs.length && notice("No piece matches", "Try fewer words, or show all pieces."),
      [...groups].map(([title, members]) =>
        h("section", { key: title }, h("h2", null, title, h("small", null, members.length)), h("ul", { class: "gallery" }, members.map((pair) => exhibit(pair, zoom, selected, captions, state.halted)))),
      ),
    ),
    selected && (own.has(selected.key) ? detail(selected, others?.get(selected.key), captions, valuesOf(selected, main)) : detail(selected, null, captions.slice(1), valuesOf(selected, beside))),
    selected && params.has("large") && enlarged((params.get("large") === "2" && others?.get(selected.key)) || selected),
  );
}

function sideNames(state, other) {
  return query().get("beside") === "base" ? ["With the mod", "Without"] : [state, other].map((each) => each.languages[each.lang] ?? each.lang);
}

function toolbar(state, offers, zoom, count) {
  const params = query();
  const isModded = params.has("mod") || offers.find((each) => each.name === params.get("game"))?.is_mod;
  const languages = Object.entries(state.languages).filter(([code]) => code !== state.lang);
  const sides = { "": "Nothing", ...(isModded && { base: "The game without the mod" }), ...Object.fromEntries(languages) };
  const quietly = (name) => (event) => choose({ [name]: event.target.value }, { quietly: true });
  return h(
    "div",
    { class: "card toolbar", key: "toolbar" },
    field("Search", h("input", { type: "search", name: "q", placeholder: "A name, or any printed word", value: params.get("q") ?? "", oninput: quietly("q") })),
    field("Zoom", h("input", { type: "range", name: "zoom", min: 0.5, max: 4, step: 0.25, value: String(zoom), oninput: quietly("zoom") })),
    Object.keys(sides).length > 1 && field("Side by side with", select("beside", params.get("beside") ?? "", sides, (beside) => choose({ beside, ...(!beside && { differing: null }) }))),
    params.has("beside") && tick("Only those that differ", params.has("differing"), (on) => choose({ differing: on && "1" })),
    h("p", { class: "count", "aria-live": "polite" }, counted(count, "design")),
  );
}

function exhibit(pair, zoom, selected, captions, isHalted) {
  const piece = pair[0] ?? pair[1];
  const across = Math.round(Math.min(piece.width * SCALE, WIDEST) * zoom);
  const side = (each, index) =>
    h("span", { class: "side", style: `width:${across}px` }, each ? picture(each, across) : h("span", { class: "absent" }, "None"), captions && h("small", null, captions[index]));
  const severity = !isHalted && worst(piece.findings);
  const props = { class: `exhibit ${severity || ""}`, "data-piece": piece.key, "aria-current": piece === selected && "true" };
  const words = h("span", { class: "name" }, piece.name, piece.back && " (back)", severity && h("b", { class: "pin", title: severity }, piece.findings.length));
  return h("li", { key: piece.key }, link(address({ piece: piece.key }), props, h("span", { class: "pair" }, (captions ? pair : [piece]).map(side)), words));
}

function detail(piece, other, captions, lines) {
  const percent = (length, whole) => `${(100 * length) / whole}%`;
  const outlines = piece.findings.flatMap((found, index) =>
    (found.boxes ?? []).map(([x, y, width, height]) => {
      const style = `left:${percent(x, piece.width)};top:${percent(y, piece.height)};width:${percent(width, piece.width)};height:${percent(height, piece.height)}`;
      return h("span", { class: `outline ${found.severity}`, style }, h("b", { class: "pin" }, index + 1));
    }),
  );
  const figure = (each, index, ...overlays) => {
    const across = Math.round((TALLEST * each.width) / each.height);
    const shown = picture(each, Math.min(across, 640), { alt: each.words.slice(0, 300) || each.name, isUrgent: true }, overlays);
    return h("figure", { style: `max-width:${across}px` }, link(address({ large: index + 1 }), { title: "Enlarge" }, shown), captions && h("figcaption", null, captions[index]));
  };
  const size = [piece.width, piece.height].map((side) => Number(side.toFixed(1))).join(" × ");
  const files = new Map();
  for (const line of lines) files.set(line.file, [...(files.get(line.file) ?? []), line]);
  return h(
    "aside",
    { class: "card detail", key: "detail", "aria-label": "Selected piece", tabindex: -1 },
    h("div", { class: "spread" }, h("div", null, h("h2", null, piece.name), h("p", null, `${piece.key} · ${size} mm · ${piece.copies} printed`)), link(address({ piece: null }), { class: "button", "data-close": true }, "Close")),
    piece.stale && h("p", { class: "banner", key: "stale" }, "This is the last good picture."),
    h("div", { class: "figures", key: "figures" }, figure(piece, 0, outlines), other && figure(other, 1)),
    h("ul", { class: "findings", key: "findings" }, piece.findings.map((found, index) => finding(found, index + 1))),
    [...files].map(([file, own]) => h("table", { class: "values", key: file }, h("caption", null, file), h("tbody", null, own.map(valueRow)))),
  );
}

function enlarged(piece) {
  const across = Math.round(Math.max(piece.width * (piece.width > 300 ? 3 : 5), Math.min(560, innerWidth - 56)));
  return dialog("large", piece.name, null, h("div", { style: `width:${across}px` }, picture(piece, across, { alt: piece.name, isUrgent: true })), { class: "piece" });
}

function valueRow({ line, flagged, values }) {
  const pairs = values.map(([name, value]) => h("span", null, h("i", null, name), " ", value));
  return h("tr", { class: flagged && "flagged" }, h("th", { scope: "row" }, line), h("td", null, pairs));
}
