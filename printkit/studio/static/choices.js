// The form that chooses the game and how it is printed. Every choice is read from the address, and only there.

import { capital, h } from "./dom.js";
import { tell } from "./overlays.js";
import { button, field, select, tick } from "./parts.js";
import { choose, go, query, view } from "./place.js";
import { downloadExport, downloadFrom, offerNamed, route, shelf, topOffer } from "./requests.js";
import { t } from "./words.js";

// These choices belong to the printer and not to the game, so they outlast a change of game.
const OF_THE_PRINTER = ["page", "ink", "marks", "bleed", "sides", "margin", "back-offset", "scale", "stock", "single-file", "card-stock", "booklet"];

export const paperName = (name) =>
  ({
    white: t("white"), green: t("green"), red: t("red"), blue: t("blue"), yellow: t("yellow"), orange: t("orange"), purple: t("purple"),
    pink: t("pink"), grey: t("grey"), brown: t("brown"), turquoise: t("turquoise"), cream: t("cream"), lime: t("lime"), lilac: t("lilac"),
    salmon: t("salmon"), gold: t("gold"), "light-blue": t("light blue"), "light-green": t("light green"),
  })[name] ?? name;

export function addressOf(name, to = view()) {
  const params = query();
  const lang = offerNamed(name)?.languages.includes(params.get("lang")) ? ["lang"] : [];
  const kept = [...lang, ...OF_THE_PRINTER].filter((key) => params.has(key)).map((key) => [key, params.get(key)]);
  return `/${to}?${new URLSearchParams([["game", name], ...kept])}`;
}

export function choices(state) {
  const params = query();
  const game = offerNamed(params.get("game"));
  const titles = shelf.offers.filter((each) => !each.is_mod || each === game).map((offer) => [offer.name, offer.title]);
  const preset = state?.presets?.[params.get("preset")];
  return [
    group(
      t("Game"),
      field(t("Edition"), select("game", game?.name ?? "", titles, (name) => go(addressOf(name)))),
      state?.title && [
        language(state),
        state.playerRange.length > 1 && players(state, preset),
        Object.entries(state.options).map(([name, option]) => gameOption(name, option, preset)),
      ],
    ),
    mods(shelf.offers.filter((each) => each.is_mod && each !== game && (each.base === game?.base || params.getAll("mod").includes(each.name)))),
    view() === "print" ? state?.title && [state.seats.length > 0 && papers(state, preset), printer(state), more(state)] : whereEditsGo(),
  ];
}

const group = (title, ...fields) => h("fieldset", { key: title }, h("legend", null, title), fields);
const flag = (label, name) => tick(label, query().has(name), (on) => choose({ [name]: on && "1" }));

function whereEditsGo() {
  const top = topOffer();
  return top && h("p", { class: "aside", key: "edits" }, top.isOwn ? t("Changes are saved as you make them, in the folder {name}.", top) : t("Your first change starts a mod. The game itself stays as it is."));
}

function setting(label, name, options, usual, about) {
  const value = query().get(name) ?? usual;
  const change = (chosen) => choose({ [name]: chosen !== usual && chosen });
  return field(label, select(name, value, { ...options, [value]: options[value] ?? value }, change), about);
}

/** A mod that is only a translation builds in its own language, so with a mod the source must be named too. */
function language(state) {
  const value = query().get("lang") ?? state.lang;
  const change = (lang) => choose({ lang: (lang !== state.source || topOffer()?.is_mod) && lang, ...(lang === query().get("beside") && { beside: null }) });
  return field(t("Language"), select("lang", value, { ...state.languages, [value]: state.languages[value] ?? value }, change));
}

function typedSetting(label, name, placeholder, about) {
  const onchange = ({ target }) => choose({ [name]: target.value.trim() });
  return field(label, h("input", { type: "text", name, key: query().get(name) ?? name, placeholder, defaultValue: query().get(name) ?? "", onchange }), about);
}

function playerCount(state, preset) {
  const named = query().get("papers")?.split(",").length;
  const [least, most] = [state.playerRange[0], state.playerRange.at(-1)];
  return Number(query().get("players") ?? (named ? Math.min(Math.max(named, least), most) : (preset?.players ?? most)));
}

/** Map each seat that is printed to its paper. */
function chosenPapers(state, preset) {
  const named = query().get("papers")?.split(",").map((part, index) => (part.includes("=") ? part.split("=") : [state.seats[index]?.id, part]));
  const isWhole = state.namedSeats && !preset?.papers.length;
  const seats = isWhole ? state.seats : state.seats.slice(0, playerCount(state, preset));
  return new Map(named ?? seats.map((seat, index) => [seat.id, preset?.papers[index % preset.papers.length] ?? seat.usual]));
}

const written = (state, chosen) => state.seats.filter((seat) => chosen.get(seat.id)).map((seat) => (state.namedSeats ? `${seat.id}=` : "") + chosen.get(seat.id)).join();

function players(state, preset) {
  const change = (count) => {
    const isNamed = query().has("papers");
    if (!state.seats.length || (!isNamed && (!state.namedSeats || preset?.papers.length))) return choose({ players: count });
    const chosen = new Map([...chosenPapers(state, preset)].slice(0, count));
    for (const seat of state.seats) {
      const unused = [seat.usual, ...state.seats.map((each) => each.usual), ...Object.keys(state.papers)].find((paper) => ![...chosen.values()].includes(paper));
      if (chosen.size < count && !chosen.has(seat.id)) chosen.set(seat.id, preset?.papers[0] ?? unused ?? seat.usual);
    }
    choose({ players: count, papers: written(state, chosen) });
  };
  return field(t("Players"), select("players", playerCount(state, preset), state.playerRange.map((count) => [count, count]), change));
}

function gameOption(name, option, preset) {
  const given = query().getAll("option");
  const usual = preset?.options[name] ?? option.default;
  const value = given.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1) ?? usual;
  const others = given.filter((each) => !each.startsWith(`${name}=`));
  const change = (chosen) => choose({ option: [...others, chosen !== usual && `${name}=${chosen}`] });
  return field(option.title || capital(name), select(`option-${name}`, value, option.choices.map((each) => [each, option.choiceTitles[each] ?? capital(each)]), change), view() === "print" && option.about);
}

function mods(offered) {
  const on = query().getAll("mod");
  const toggle = (name) => (isOn) => {
    const now = isOn ? [...on, name] : on.filter((each) => each !== name);
    // Edits go into the last mod, so the user's own come last.
    now.sort((one, other) => Boolean(offerNamed(one)?.isOwn) - Boolean(offerNamed(other)?.isOwn));
    const keepsLanguage = isOn || [query().get("game"), ...now].some((each) => offerNamed(each)?.languages.includes(query().get("lang")));
    choose({ mod: now, ...(!keepsLanguage && { lang: null }), ...(!now.length && query().get("beside") === "base" && { beside: null, differing: null }) });
  };
  const boxes = offered.toSorted((one, other) => one.is_bundled - other.is_bundled).map((each) => tick(each.title, on.includes(each.name), toggle(each.name)));
  return boxes.length > 0 && group(t("Mods"), boxes);
}

function papers(state, preset) {
  const chosen = chosenPapers(state, preset);
  const colours = Object.keys(state.papers).map((name) => [name, capital(paperName(name))]);
  const change = (seat) => (colour) => choose({ papers: written(state, chosenPapers(state, preset).set(seat.id, colour)) });
  const rows = (state.namedSeats ? state.seats : state.seats.slice(0, playerCount(state, preset))).map((seat) => {
    const mayLeave = state.namedSeats && (chosen.size > 1 || !chosen.has(seat.id));
    return h(
      "label",
      { class: "seat", key: seat.id },
      h("i", { class: "swatch", style: `background:${state.papers[chosen.get(seat.id)] ?? "none"}` }),
      h("span", null, seat.name ?? t("Player {id}", seat)),
      select(`seat-${seat.id}`, chosen.get(seat.id) ?? "", [...colours, ...(mayLeave ? [["", t("Leave out")]] : [])], change(seat)),
    );
  });
  return group(t("Papers"), setting(t("Print on"), "stock", { coloured: t("Coloured paper, black ink"), white: t("White paper, colour ink") }, "coloured"), rows);
}

function printer(state) {
  const sides = {
    "duplex-long": t("Both sides, long edge"),
    "duplex-short": t("Both sides, short edge"),
    separate: t("Fronts, then reload for backs"),
    fold: t("Fold and glue"),
    fronts: t("Fronts only"),
  };
  const losesBacks = query().has("backs") && query().get("sides") === "fronts";
  return group(
    t("Printer"),
    setting(t("Page"), "page", { a4: "A4", letter: "US Letter", universal: t("A4 or US Letter"), a3: "A3", legal: "US Legal", tabloid: "Tabloid" }, "a4"),
    setting(t("Ink"), "ink", { full: t("Full"), low: t("Low: no tints or decoration") }, "full"),
    state.hasBacks && setting(t("Sides"), "sides", sides, "duplex-long", losesBacks && t("With fronts only, no card backs are printed.")),
    state.hasOptionalBacks && flag(t("Print card backs"), "backs"),
  );
}

function more(state) {
  const exporting = (words, kind) => button(words, () => downloadExport(kind).then((isDone) => isDone && kind === "tts" && tell(t("The saved object and its pictures are in the folder “output” too. Leave the pictures there."))));
  return h(
    "details",
    { key: "more", class: "more" },
    h("summary", null, t("More settings and exports")),
    group(
      t("Sheets"),
      typedSetting(t("Margins"), "margin", "6.35mm", t("One length, or four: top, right, bottom, left.")),
      setting(t("Cutting marks"), "marks", { ticks: t("Ticks"), lines: t("Lines"), outline: t("Outlines"), none: t("None") }, state.marks),
      setting(t("Bleed"), "bleed", { 0: t("None"), "1mm": "1 mm", "2mm": "2 mm", "3mm": "3 mm" }, "0"),
      flag(t("Everything in one PDF"), "single-file"),
      flag(t("Card stock in files of its own"), "card-stock"),
      flag(t("Marks for a cutting machine"), "registration"),
      state.hasRulebook && [flag(t("Rulebook as a booklet"), "booklet"), state.hasErrata && flag(t("Leave the errata out"), "no-errata")],
    ),
    group(
      t("Calibration"),
      button(t("Download the printer test"), () => downloadFrom(route("/api/ask/calibration", {}), t("Preparing the file…"))),
      typedSetting(t("Offset of backs"), "back-offset", "0, 0", t("In mm to the right and down, as read from the test.")),
      typedSetting(t("Scale, in %"), "scale", "100"),
    ),
    group(t("Exports"), exporting(t("For a print shop"), "shop"), exporting(t("Pictures, for print on demand"), "images"), exporting("Tabletop Simulator", "tts"), exporting(t("Cuts, for a cutting machine"), "cuts")),
  );
}
