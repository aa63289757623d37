// Handing over: a zip to send, and whatever someone else has sent.

import { addressOf } from "./choices.js";
import { h } from "./dom.js";
import { failureOf } from "./inputs.js";
import { complain, tell } from "./overlays.js";
import { button, field, fileButton } from "./parts.js";
import { go, link, query } from "./place.js";
import { act, downloadExport, downloadFrom, inTurn, offerNamed, route, shelf, topOffer } from "./requests.js";
import { bound } from "./typing.js";
import { t } from "./words.js";

export function openFile(file) {
  const open = async () => {
    const { opened } = await act("open-file", {}, file);
    const { is_mod: isMod, base } = offerNamed(opened);
    const isApplied = isMod && base !== opened;
    go(isApplied ? `${addressOf(base, "changes")}&${new URLSearchParams({ mod: opened })}` : addressOf(opened, "pieces"));
    tell(t("{file} is now the folder {opened}.", { file: file.name, opened }));
  };
  return inTurn(open).catch(complain);
}

export function shareView({ main: { state } }) {
  const top = topOffer();
  const own = shelf.offers.filter((each) => !each.is_bundled);
  return h(
    "div",
    { class: "panels" },
    h("section", { class: "card" }, h("h2", null, t("Send your work")), top && !top.is_bundled && state.title ? sending(top, state) : h("p", null, t("Once you have changed, translated or checked something, you can download it here as one file."))),
    h(
      "section",
      { class: "card" },
      h("h2", null, t("Open a file")),
      h("div", { class: "dropzone" }, h("p", null, t("Drop a file anywhere on this page.")), fileButton(t("Choose a file"), ".zip,.csv,.tsv,.xlsx,.xls,.ods", openFile)),
      h("p", null, t("A zip opens someone’s mod, translation, review or game. A CSV file or a workbook becomes a new game, with a card for each row.")),
    ),
    h("section", { class: "card" }, h("h2", null, t("Work in a spreadsheet")), h("p", null, t("The workbook holds every table. Edit it, and drop it here: your changes and remarks become a mod.")), h("p", null, button(t("Download the workbook"), () => downloadExport("xlsx")))),
    h("section", { class: "card" }, h("h2", null, t("Your folders")), h("p", null, t("They are in {folder}. Any editor can change them too.", shelf)), h("ul", null, own.map((each) => h("li", { key: each.name }, link(addressOf(each.name, "pieces"), null, each.name))))),
  );
}

function sending(top, state) {
  const about = (key, label) => {
    const typing = bound(`${top.name} ${key}`, state.mod[key] ?? "", state.stamp, (value, _was, run) => act("describe-mod", { key, value, run }));
    return field(label, h("input", { type: "text", name: key, value: typing.value, oninput: ({ target }) => typing.set(target.value), onblur: typing.flush }), failureOf(typing.failure));
  };
  const game = offerNamed(top.base);
  const apply = async () => {
    await act("apply-mod");
    go(addressOf(game.name, "changes"));
    tell(t("The game’s own files now hold these changes. Undo takes them out again."));
  };
  return [
    h("p", null, t("{name} goes into one zip, after a check. Whoever gets it drops it on their studio.", top)),
    top.is_mod && top.isOwn && [about("author", t("Author")), about("version", t("Version"))],
    h(
      "p",
      { class: "row" },
      button(t("Download the zip"), () => downloadFrom(route("/api/ask/pack", {}), t("Checking…")), { class: "main" }),
      top.is_mod && game?.isOwn && query().getAll("mod").length < 2 && button(t("Write it into {name}", game), () => inTurn(apply).catch(complain)),
    ),
  ];
}
