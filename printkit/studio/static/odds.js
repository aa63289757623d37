// The chances of the game's dice tables and supplies, as bar charts.

import { h } from "./dom.js";
import { notice } from "./parts.js";

const percent = (share) => `${(share * 100).toFixed(1)} %`;

export function oddsView({ main: { state } }) {
  if (!state.odds) return state.busy ? notice("Working out the odds…", "This takes a few seconds.") : null;
  const { rolls, supplies } = state.odds;
  if (!rolls.length) return notice("This game has no dice tables", "A rule with “check: dice” gets its chart here.");
  return [...rolls.map(roll), ...supplies.map(supply)];
}

function roll(odds) {
  const spreads = [...(odds.overall ? [{ ...odds.overall, name: "Overall" }] : []), ...odds.tables];
  const most = Math.max(...spreads.flatMap((each) => each.shares.map((share) => share.chance)));
  const charts = spreads.map((each) => {
    const means = Object.entries({ ...(each.mean !== null && { mean: each.mean }), ...each.yields });
    const rows = each.shares.map((share) => bar(share.name, share.roll && `on ${share.roll}`, share.chance / most, percent(share.chance)));
    return chart(each.name, rows, means.map(([name, mean]) => `${name} ${mean.toFixed(2)}`).join(" · "));
  });
  return h("section", { key: odds.rule }, h("h2", null, odds.title, h("small", null, odds.dice)), h("div", { class: "charts" }, charts));
}

function supply(odds) {
  const most = Math.max(...odds.stocks.map((each) => Math.max(each.printed, each.enough)), 1);
  const rows = odds.stocks.map((each) => bar(each.name, `${each.printed} printed`, each.printed / most, percent(each.runs_out), each.enough / most));
  const about = "A bar is the pieces printed, the stroke how many are enough, and the figure how often they run out.";
  return h("section", { key: odds.rule }, h("h2", null, odds.title, h("small", null, `after ${odds.times} rolls`)), chart("", rows, about));
}

function chart(title, rows, foot) {
  return h("div", { class: "card chart" }, h("table", null, title && h("caption", null, title), h("tbody", null, rows)), foot && h("p", null, foot));
}

function bar(name, note, length, figure, mark) {
  const stroke = mark !== undefined && h("i", { style: `left:${mark * 100}%` });
  const track = h("span", { class: "track" }, h("span", { style: `width:${length * 100}%` }), stroke);
  return h("tr", null, h("th", { scope: "row" }, name), h("td", { class: "note" }, note), h("td", { class: "bar" }, track), h("td", null, figure));
}
