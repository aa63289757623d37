// The page: its tabs, its status, and the view that the address names.

import { changesView } from "./changes.js";
import { choices } from "./choices.js";
import { capital, h, render } from "./dom.js";
import { Feed } from "./feed.js";
import { findingsView } from "./findings.js";
import { iconPicker } from "./inputs.js";
import { oddsView } from "./odds.js";
import { complain, messageView, questionView, tell } from "./overlays.js";
import { button, finding, notice } from "./parts.js";
import { besideChoice, followMovedRow, piecesView } from "./pieces.js";
import { address, changed, choice, choose, go, link, query, view, without } from "./place.js";
import { printView } from "./print.js";
import { proofreadView } from "./proofread.js";
import { act, inTurn, isWriting, offerNamed, readShelf, shelf, topOffer } from "./requests.js";
import { openFile, shareView } from "./share.js";
import { tablesView } from "./tables.js";
import { translateView } from "./translate.js";
import { forgetTyping, hasUnsaved } from "./typing.js";
import { language, t } from "./words.js";

const views = () => ({
  print: [t("Print"), printView],
  pieces: [t("Pieces"), piecesView],
  tables: [t("Tables"), tablesView],
  changes: [t("Changes"), changesView],
  translate: [t("Translate"), translateView],
  proofread: [t("Proofread"), proofreadView],
  share: [t("Hand over"), shareView],
  odds: [t("Odds"), oddsView],
  findings: [t("Findings"), findingsView],
});
const steps = () => ({ Reading: t("Reading"), Drawing: t("Drawing"), Checking: t("Checking"), Writing: t("Writing"), "Setting the rulebook": t("Setting the rulebook") });
const byId = (id) => document.getElementById(id);
await readShelf();
const main = new Feed(draw);
const beside = new Feed(draw);
const missed = []; // These pictures were asked for while the studio was stopped.
let isDrawing = false;
let inSight = null;

function tabs(state) {
  const count = state ? state.tally.error + state.tally.warning : 0;
  return Object.entries(views()).map(([name, [title]]) => {
    const badge = name === "findings" && count > 0 && h("b", { class: `pin ${state.tally.error ? "error" : "warning"}` }, count);
    return link(address(without("sheet", "large", "only", "show"), name), { "aria-current": name === view() && "page" }, title, badge);
  });
}

function status(state, busy) {
  if (main.isLost) return t("Not connected");
  if (isWriting() || hasUnsaved()) return `${t("Saving")}…`;
  if (busy) return `${steps()[busy[0]] ?? busy[0]}…`;
  if (main.refusal) return t("Cannot build");
  const errors = state.tally.error || beside.state?.tally.error;
  return errors ? t("{n} error|{n} errors", { n: errors }) : t("Up to date");
}

function banner(state) {
  if (main.isLost) return h("p", { class: "banner" }, t("The studio has stopped. Start it again, and this page carries on."));
  if (main.refusal) return h("p", { class: "banner" }, `${capital(main.refusal).replace(/[.?]$/, "")}. `, link(`/${view()}?${shelf.opening}`, null, t("Start again")));
  const errors = [state, beside.state].flatMap((each) => each?.findings ?? []).filter((each) => each.severity === "error");
  if (!errors.length || view() === "findings") return null;
  const more = state?.tally.error > 1 && link(address({}, "findings"), null, t("See all {n} errors", { n: state.tally.error }));
  if (topOffer()?.is_mod && topOffer().is_bundled && state?.tally.error) {
    return h("p", { class: "banner" }, t("“{title}” has errors on purpose. It is there to be checked, and cannot be printed.", topOffer()), " ", more);
  }
  return h("ul", { class: "findings" }, finding(errors[0], null, more));
}

function history(name) {
  const step = async () => {
    const subject = shelf[name];
    if (subject === null) return;
    forgetTyping();
    await act(name);
    tell(name === "undo" ? t("Undone: {subject}", { subject }) : t("Done again: {subject}", { subject }));
    // The step may have been the start of the very folder that is on show.
    const mods = query().getAll("mod");
    if (!offerNamed(query().get("game"))) go(`/${view()}?${shelf.opening}`);
    else if (!mods.every(offerNamed)) choose({ mod: mods.filter(offerNamed) });
    else if (name === "undo" && subject === query().get("lang")) choose({ lang: null });
  };
  return inTurn(step).catch(complain);
}

function historyButtons() {
  const words = { undo: t("Undo"), redo: t("Redo") };
  return Object.entries(words).map(([name, label]) => button(label, () => history(name), { class: name, disabled: shelf[name] === null, title: [label, shelf[name]].filter(Boolean).join(": ") }));
}

function draw() {
  // Removing an input makes it lose the focus, which asks for another drawing.
  if (isDrawing) return queueMicrotask(draw);
  isDrawing = true;
  try {
    drawPage();
  } finally {
    isDrawing = false;
  }
  followMovedRow(main.state);
}

function drawPage() {
  const { state } = main;
  const [title, content] = views()[view()];
  const source = view() === "translate" && state?.source && state.lang !== state.source;
  beside.follow(view() === "pieces" ? besideChoice() : source ? changed({ lang: state.source }, choice()) : null);
  const busy = main.isLost ? null : (state?.busy ?? beside.state?.busy ?? (state || main.refusal ? null : ["Reading", 0, 1]));
  document.title = [title, state?.title, "printkit studio"].filter(Boolean).join(" · ");
  document.documentElement.lang = language();
  render(byId("skip"), t("Skip to the content"));
  render(byId("choices-title"), t("Game and options"));
  render(byId("tabs"), tabs(state));
  render(byId("status"), status(state, busy));
  render(byId("history"), historyButtons());
  render(byId("form"), choices(state));
  render(byId("banner"), banner(state));
  const isReady = state?.title || view() === "findings" || view() === "share";
  render(byId("content"), h("div", { key: view() }, state && isReady ? content({ main, beside }) : busy && notice(t("Reading the game…"), "")));
  render(byId("messages"), messageView());
  render(byId("question"), [iconPicker(), questionView()]);
  const progress = byId("progress");
  progress.hidden = !busy;
  if (busy?.[2] > 1) progress.value = busy[1] / busy[2];
  else progress.removeAttribute("value");
  document.querySelector("dialog:not([open])")?.showModal();
  if (!main.isLost) for (const image of missed.splice(0)) image.src = image.getAttribute("src");
  // Whatever the address opens is brought into sight once, as soon as it is there.
  const current = document.querySelector("#content [data-current]");
  if (current && current.dataset.current !== inSight) {
    inSight = current.dataset.current;
    current.scrollIntoView({ block: "nearest" });
    if (current.matches("textarea")) current.focus();
  }
}

let shown = { view: view(), piece: query().get("piece") };

function arrive() {
  if (!query().has("game")) return go(`/${view()}?${shelf.opening}`, { quietly: true });
  main.showsGallery = beside.showsGallery = ["pieces", "translate", "proofread"].includes(view());
  main.follow(choice());
  const [before, now] = [shown, (shown = { view: view(), piece: query().get("piece") })];
  if (now.view !== before.view) {
    scrollTo(0, 0);
    inSight = null;
    fold();
  }
  draw();
  if (now.piece === before.piece && now.view === before.view) return;
  // The gallery reflows when the panel opens or closes, so the piece is brought back into sight.
  const exhibit = [...document.querySelectorAll("[data-piece]")].find((each) => each.dataset.piece === (now.piece ?? before.piece));
  exhibit?.scrollIntoView({ block: "nearest" });
  if (!document.activeElement.closest(".detail")) (now.piece ? document.querySelector(".detail") : exhibit)?.focus({ preventScroll: true });
}

addEventListener("popstate", arrive);
addEventListener("redraw", draw);
addEventListener("error", ({ target }) => target.localName === "img" && main.isLost && missed.push(target), true);
addEventListener("beforeunload", (event) => (hasUnsaved() || isWriting()) && event.preventDefault());
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const isPicture = /^image\/|pdf$/.test(file.type);
  ((isPicture && event.target.closest?.("[data-drop]")?.onfile) || openFile)(file);
});
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox], [type=range]), select, textarea");
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && !isTyping && (key === "z" || key === "y")) {
    event.preventDefault();
    return history(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("#question dialog")) return;
  if (isTyping) return key === "escape" && event.target.closest(".detail")?.focus();
  const within = document.querySelector("dialog") ?? document;
  const target = [...within.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (!target) return;
  event.preventDefault();
  target[target.matches("input, textarea") ? "focus" : "click"]();
});
byId("form").addEventListener("submit", (event) => event.preventDefault());
const narrow = matchMedia("(max-width: 1080px)");
const fold = () => (byId("choices").open = !narrow.matches);
narrow.addEventListener("change", fold);
fold();
arrive();
// New folders appear without a restart.
setInterval(() => document.hidden || readShelf().catch(() => {}), 2000);
