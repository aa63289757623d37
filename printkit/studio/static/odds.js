// The chances of the game's dice tables and supplies, as bar charts.

import { h } from "./dom.js";
import { notice } from "./parts.js";
import { figure, t } from "./words.js";

const percent = (share) => `${figure(share * 100, 1)} %`;

export function oddsView({ main: { state } }) {
  if (!state.odds) return state.busy ? notice(t("Working out the odds…"), t("This takes a few seconds.")) : null;
  const { rolls, supplies } = state.odds;
  if (!rolls.length) return notice(t("This game has no dice tables"), t("A rule with “check: dice” gets its chart here."));
  return [...rolls.map(roll), ...supplies.map(supply)];
}

function roll(odds) {
  const spreads = [...(odds.overall ? [{ ...odds.overall, name: t("Overall") }] : []), ...odds.tables];
  const most = Math.max(...spreads.flatMap((each) => each.shares.map((share) => share.chance)));
  const charts = spreads.map((each) => {
    const means = Object.entries({ ...(each.mean !== null && { [t("mean")]: each.mean }), ...each.yields });
    const rows = each.shares.map((share) => bar(share.name, share.roll && t("on {roll}", share), share.chance / most, percent(share.chance)));
    return chart(each.name, rows, means.map(([name, mean]) => `${name} ${figure(mean, 2)}`).join(" · "));
  });
  const often = odds.repeated
    ? t("Rolled {times} times for each roll of “{first}”.", { ...odds, times: figure(odds.rolls, 2) })
    : odds.rolls < 1 && t("Not rolled after {share} of the rolls of “{first}”.", { ...odds, share: percent(1 - odds.rolls) });
  return h("section", { key: odds.rule }, h("h2", null, odds.title, h("small", null, odds.dice), often && h("small", null, often)), h("div", { class: "charts" }, charts));
}

function supply(odds) {
  const most = Math.max(...odds.stocks.map((each) => Math.max(each.printed, each.enough)), 1);
  const rows = odds.stocks.map((each) => bar(each.name, t("{printed} printed, {enough} are enough", each), each.printed / most, percent(each.runs_out), each.enough / most));
  const about = t("A bar is the pieces printed, the stroke how many are enough, and the figure how often they run out.");
  return h("section", { key: odds.rule }, h("h2", null, odds.title, h("small", null, t("after {times} rolls", odds))), chart("", rows, about));
}

function chart(title, rows, foot) {
  return h("div", { class: "card chart" }, h("table", null, title && h("caption", null, title), h("tbody", null, rows)), foot && h("p", null, foot));
}

function bar(name, note, length, share, mark) {
  const stroke = mark !== undefined && h("i", { style: `left:${mark * 100}%` });
  const track = h("span", { class: "track" }, h("span", { style: `width:${length * 100}%` }), stroke);
  return h("tr", null, h("th", { scope: "row" }, name), h("td", { class: "note" }, note), h("td", { class: "bar" }, track), h("td", null, share));
}
