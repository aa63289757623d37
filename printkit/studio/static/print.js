// The choice of a copy, the files to download, and every sheet on its paper.

import { paperName } from "./choices.js";
import { capital, h } from "./dom.js";
import { tell } from "./overlays.js";
import { button, dialog, notice, picture } from "./parts.js";
import { address, link, query, without } from "./place.js";
import { t } from "./words.js";

export function printView({ main }) {
  const { state } = main;
  return [h("h1", { key: "title" }, state.title), query().has("only") ? reprint() : copies(state), state.built ? built(main) : waiting(state)];
}

function waiting(state) {
  return state.busy ? notice(t("Preparing the sheets…"), t("This takes a few seconds.")) : notice(t("Nothing to print yet"), t("Once what stands above is mended, the sheets appear here."));
}

function copies(state) {
  const full = { title: t("A full copy"), about: t("Every piece, for as many players as you choose, each on a paper of their own.") };
  const card = ([name, { title, about }]) =>
    link(address({ ...without("players", "papers", "option", "sheet"), preset: name }), { class: "card copy", "aria-current": name === (query().get("preset") ?? "") && "true" }, h("h2", null, title), h("p", null, about));
  const presets = Object.entries(state.presets);
  return presets.length > 0 && h("div", { class: "copies", key: "copies" }, [...presets, ["", full]].map(card));
}

function reprint() {
  const pieces = query().get("only").split(",");
  return h("p", { class: "banner", key: "reprint" }, t("A reprint of {pieces}.", { pieces: pieces.slice(0, 8).join(", ") + (pieces.length > 8 ? "…" : "") }), " ", link(address({ only: null }), null, t("Print the whole game")));
}

function built(main) {
  const { state } = main;
  const isReady = state.current && !main.isLost;
  const download = (name, props, words, more = "") => h("a", { class: "button", ...props, href: isReady && `/files/${name}?${main.query}${more}`, "aria-disabled": String(!isReady), download: true }, words);
  const rank = (file) => ({ "guide.pdf": 0, "rulebook.pdf": 2 })[file.name] ?? 1;
  const files = state.built.files.toSorted((one, other) => rank(one) - rank(other));
  const papers = files.filter((file) => file.sheets);
  const sheets = papers.reduce((sum, file) => sum + file.sheets, 0);
  const single = papers.find((file) => file.file !== file.name)?.file;
  const backs = papers.reduce((sum, file) => sum + backsOf(file), 0);
  return [
    h(
      "section",
      { class: "card summary", key: "summary" },
      h(
        "div",
        { class: "spread" },
        h("div", null, h("h2", null, t("{n} sheet|{n} sheets", { n: sheets })), h("p", null, t("Start with the print guide, and print at 100 %."))),
        download(single ?? "all.zip", { class: "button main" }, single ? t("Download {name}", { name: single }) : t("Download all (zip)")),
      ),
      h("ul", { class: "stacks" }, papers.map((file) => h("li", { key: file.name }, swatch(file), h("b", null, file.sheets), ` ${paperName(file.title)}`, file.cardStock && `, ${t("card stock")}`))),
      query().get("sides") === "separate" && backs > 0 && h("p", { class: "runs", key: "runs" }, t("Print in two runs: first all the fronts, then reload the {n} sheet that has a back.|Print in two runs: first all the fronts, then reload the {n} sheets that have backs.", { n: backs })),
      command(state.command),
    ),
    enlarged(files, download),
    files.map((file) =>
      h(
        "section",
        { class: state.current ? "file" : "file outdated", key: file.name },
        h("div", { class: "spread" }, h("h2", null, swatch(file), titleOf(file), h("small", null, extent(file))), file.file === file.name && download(file.file, null, t("Download {name}", file))),
        h("ol", { class: "sheets" }, file.pages.map((_, page) => h("li", null, thumbnail(file, page), h("small", null, pageName(file, page))))),
      ),
    ),
  ];
}

const swatch = (file) => h("i", { class: "swatch", style: `background:${file.tint}` });
const pageOf = (file, page) => ({ ...file, width: file.pages[page][0], height: file.pages[page][1] });
const backsOf = (file) => file.sides.filter(([, side]) => side === "back").length;

function titleOf(file) {
  if (!file.sheets) return file.name === "guide.pdf" ? t("Print guide") : t("Rulebook");
  const colour = paperName(file.title);
  return capital(file.cardStock ? t("{colour} card stock", { colour }) : t("{colour} paper", { colour }));
}

function extent(file) {
  const n = file.sheets ?? file.pages.length;
  if (file.name === "rulebook.pdf" && query().has("booklet")) return t("{n} sheet, to fold into a booklet|{n} sheets, to fold into a booklet", { n: Math.ceil(n / 2) });
  if (!file.sheets) return t("{n} page|{n} pages", { n });
  return t("{n} sheet|{n} sheets", { n }) + (backsOf(file) ? `, ${t("{n} with a back|{n} with backs", { n: backsOf(file) })}` : "");
}

function pageName(file, page) {
  const [n, side] = file.sides?.[page] ?? [page + 1];
  if (!file.sheets) return t("Page {n}", { n });
  return side === "front" ? t("Sheet {n}", { n }) : t("Sheet {n}, back", { n });
}

function thumbnail(file, page) {
  const alt = t("Page {n} of {name}", { n: page + 1, name: file.name });
  return link(address({ sheet: `${file.name}:${page + 1}` }), null, picture(pageOf(file, page), 150, { page: file.first + page, alt }));
}

function command(words) {
  const copy = () => navigator.clipboard.writeText(words).then(() => tell(t("Copied.")));
  const parts = words.split(/ (?=--)/).flatMap((part, index) => [index > 0 && " ", h("span", null, part)]);
  return h("details", { class: "command", key: "command" }, h("summary", null, t("The command that gives the same files")), h("p", null, h("code", null, parts), button(t("Copy"), copy)));
}

function enlarged(files, download) {
  const [name, number] = (query().get("sheet") ?? "").split(":");
  const file = files.find((each) => each.name === name);
  const page = number - 1;
  if (!file?.pages[page]) return null;
  // A step that leads nowhere stays in place, so that it keeps the focus.
  const step = (by, words, key) => link(address(file.pages[page + by] ? { sheet: `${name}:${page + by + 1}` } : {}), { class: "button", key, "data-key": key, "aria-disabled": !file.pages[page + by] && "true" }, words);
  const alone = file.sheets && download(name, { key: "alone" }, t("Download this sheet"), `&sheet=${file.sides[page][0]}`);
  const title = `${name} · ${pageName(file, page)}`;
  return dialog("sheet", title, [step(-1, `← ${t("Previous")}`, "arrowleft"), step(1, `${t("Next")} →`, "arrowright"), alone], picture(pageOf(file, page), 900, { page: file.first + page, alt: title, isUrgent: true }));
}
