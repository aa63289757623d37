// The form that chooses the game and how it is printed.

import { capital, h } from "./dom.js";
import { field, select, tick } from "./parts.js";
import { choose, go, query, view } from "./place.js";

const PAGES = { a4: "A4", letter: "US Letter", universal: "A4 or US Letter", a3: "A3", legal: "US Legal", tabloid: "Tabloid" };
const STOCKS = { coloured: "Coloured paper, black ink", white: "White paper, colour ink" };
const INKS = { full: "Full", low: "Low: no tints or decoration" };
const MARKS = { ticks: "Ticks", lines: "Lines", outline: "Outlines", none: "None" };
const BLEEDS = { 0: "None", "1mm": "1 mm", "2mm": "2 mm", "3mm": "3 mm" };
const SIDES = {
  "duplex-long": "Both sides, long edge",
  "duplex-short": "Both sides, short edge",
  separate: "Fronts, then reload for backs",
  fold: "Fold and glue",
  fronts: "Fronts only",
};

export function choices(offers, state) {
  const params = query();
  const game = offers.find((each) => each.name === params.get("game"));
  const titles = Object.fromEntries(offers.filter((each) => !each.is_mod || each === game).map(titled));
  const start = (name) => go(`/${view()}?${new URLSearchParams({ game: name, ...kept(params) })}`);
  return [
    group(
      "Game",
      field("Edition", select("game", game?.name ?? "", titles, start)),
      state?.title && [
        setting("Language", "lang", state.languages, Object.keys(state.languages)[0]),
        state.playerRange.length > 1 && players(state),
        Object.entries(state.options).map(([name, option]) => gameOption(name, option)),
      ],
    ),
    mods(offers.filter((each) => each.is_mod && each !== game && (each.base === game?.base || params.getAll("mod").includes(each.name)))),
    state?.seats?.length > 0 && papers(state),
    group(
      "Printer",
      setting("Page", "page", PAGES, "a4"),
      setting("Ink", "ink", INKS, "full"),
      state?.marks && setting("Cutting marks", "marks", MARKS, state.marks),
      setting("Bleed", "bleed", BLEEDS, "0"),
      state?.hasBacks && setting("Sides", "sides", SIDES, "duplex-long"),
      state?.hasOptionalBacks && flag("Print card backs", "backs"),
      state?.marks && flag("Card stock in files of its own", "card-stock"),
      state?.hasRulebook && flag("Rulebook as a booklet", "booklet"),
    ),
  ];
}

const titled = (offer) => [offer.name, offer.title];
const kept = (params) => (params.has("page") ? { page: params.get("page") } : {});
const group = (title, ...fields) => h("fieldset", { key: title }, h("legend", null, title), fields);
const flag = (label, name) => tick(label, query().has(name), (on) => choose({ [name]: on && "1" }));

function setting(label, name, options, usual) {
  const value = query().get(name) ?? usual;
  const change = (chosen) => choose({ [name]: chosen !== usual && chosen, ...(chosen === query().get("beside") && { beside: null }) });
  return field(label, select(name, value, { ...options, [value]: options[value] ?? value }, change));
}

function players(state) {
  const counts = Object.fromEntries(state.playerRange.map((count) => [count, count]));
  const change = (count) => {
    const colours = state.seats.slice(0, count).map((seat) => seat.paper ?? seat.usual);
    const followsCount = query().has("papers") && !state.namedSeats;
    choose(followsCount ? { players: count, papers: colours.join() } : { players: count });
  };
  return field("Players", select("players", query().get("players") ?? state.players, counts, change));
}

function gameOption(name, option) {
  const given = query().getAll("option");
  const value = given.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1) ?? option.default;
  const others = given.filter((each) => !each.startsWith(`${name}=`));
  const change = (chosen) => choose({ option: [...others, chosen !== option.default && `${name}=${chosen}`] });
  const options = Object.fromEntries(option.choices.map((each) => [each, capital(each)]));
  return field(capital(name), select(`option-${name}`, value, options, change), option.about);
}

function mods(offered) {
  const on = query().getAll("mod");
  const toggle = (name) => (isOn) => choose({ mod: isOn ? [...on, name] : on.filter((each) => each !== name) });
  const boxes = offered.map((each) => tick(each.title, on.includes(each.name), toggle(each.name)));
  return boxes.length > 0 && group("Mods", boxes);
}

function papers(state) {
  const seats = state.namedSeats ? state.seats : state.seats.slice(0, state.players);
  const colours = Object.fromEntries(Object.keys(state.papers).map((name) => [name, capital(name)]));
  const change = (seat) => (colour) => {
    const chosen = seats.map((each) => [each.id, each === seat ? colour : each.paper]).filter(([, paper]) => paper);
    choose({ papers: chosen.map((pair) => (state.namedSeats ? pair.join("=") : pair[1])).join() });
  };
  const rows = seats.map((seat) =>
    h(
      "label",
      { class: "seat", key: seat.id },
      h("i", { class: "swatch", style: `background:${state.papers[seat.paper] ?? "none"}` }),
      h("span", null, seat.name ?? `Player ${seat.id}`),
      select(`seat-${seat.id}`, seat.paper ?? "", { ...colours, ...(state.namedSeats && { "": "Leave out" }) }, change(seat)),
    ),
  );
  return group("Papers", setting("Print on", "stock", STOCKS, "coloured"), rows);
}
