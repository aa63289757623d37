// Every sheet on its paper, and the files to download.

import { capital, counted, h } from "./dom.js";
import { dialog, notice, picture } from "./parts.js";
import { address, link, query } from "./place.js";

export function printView({ main }) {
  const { state } = main;
  if (!state.built) {
    return state.busy
      ? notice("Preparing the sheets…", "The first build takes a few seconds.")
      : notice("Nothing to print yet", "Once what stands above is mended, the sheets appear here.");
  }
  const { files } = state.built;
  const papers = files.filter((file) => file.sheets);
  const total = papers.reduce((sum, file) => sum + file.sheets, 0);
  const download = (name, props, ...words) =>
    h("a", { ...props, href: state.current && `/files/${name}?${main.query}`, "aria-disabled": String(!state.current), download: true }, words);
  return [
    h(
      "section",
      { class: "card summary", key: "summary" },
      h("div", { class: "spread" }, h("div", null, h("h1", null, state.title), h("p", null, `${counted(total, "sheet")}. Start with the print guide, and print at 100 %.`)), download("all.zip", { class: "button main" }, "Download all (zip)")),
      h("ul", { class: "stacks" }, papers.map((file) => h("li", { key: file.file }, swatch(file), h("b", null, file.sheets), ` ${file.title}${file.cardStock ? " card stock" : ""}`))),
      command(state.command),
    ),
    enlarged(files),
    files.map((file) =>
      h(
        "section",
        { class: state.current ? "file" : "file outdated", key: file.file },
        h(
          "div",
          { class: "spread" },
          h("h2", null, swatch(file), file.sheets ? `${capital(file.title)} ${file.cardStock ? "card stock" : "paper"}` : file.title, h("small", null, extent(file))),
          download(file.file, { class: "button" }, `Download ${file.file}`),
        ),
        h("ol", { class: "sheets" }, file.pages.map((_, page) => h("li", null, thumbnail(file, page)))),
      ),
    ),
  ];
}

const swatch = (file) => h("i", { class: "swatch", style: `background:${file.tint}` });
const pageOf = (file, page) => ({ ...file, width: file.pages[page][0], height: file.pages[page][1] });

function extent(file) {
  if (!file.sheets) return counted(file.pages.length, "page");
  return counted(file.sheets, "sheet") + (file.pages.length > file.sheets ? ", both sides" : "");
}

function thumbnail(file, page) {
  const alt = `Page ${page + 1} of ${file.file}`;
  return link(address({ sheet: `${file.file}:${page + 1}` }), null, picture(pageOf(file, page), 150, { page, alt }));
}

function command(words) {
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(words);
    target.textContent = "Copied";
    setTimeout(() => (target.textContent = "Copy"), 1500);
  };
  return h("p", { class: "command" }, h("span", null, "The same files come from"), h("code", null, words), h("button", { type: "button", onclick: copy }, "Copy"));
}

function enlarged(files) {
  const [name, number] = (query().get("sheet") ?? "").split(":");
  const file = files.find((each) => each.file === name);
  const page = number - 1;
  if (!file?.pages[page]) return null;
  const step = (by, words) => file.pages[page + by] && link(address({ sheet: `${name}:${page + by + 1}` }), { class: "button", key: words, "data-step": by }, words);
  const title = `${name}, page ${number} of ${file.pages.length}`;
  return dialog("sheet", title, [step(-1, "← Previous"), step(1, "Next →")], picture(pageOf(file, page), 900, { page, alt: title, isUrgent: true }));
}
