// The page: its tabs, its status, and the view that the address names.

import { choices } from "./choices.js";
import { capital, counted, h, render } from "./dom.js";
import { Feed } from "./feed.js";
import { findingsView } from "./findings.js";
import { oddsView } from "./odds.js";
import { finding, notice } from "./parts.js";
import { besideChoice, piecesView } from "./pieces.js";
import { address, choice, go, link, query, view } from "./place.js";
import { printView } from "./print.js";

const VIEWS = {
  print: ["Print", printView],
  pieces: ["Pieces", piecesView],
  odds: ["Odds", oddsView],
  findings: ["Findings", findingsView],
};
const byId = (id) => document.getElementById(id);
const { offers, opening } = await (await fetch("/api/games")).json();
const main = new Feed(draw);
const beside = new Feed(draw);
const missed = []; // pictures that were asked for while the studio was stopped
let values = { piece: null, lines: [] };

function valuesOf(piece, feed) {
  const stamp = `${feed.query} ${feed.state.version}`;
  if (values.piece !== piece.key || values.stamp !== stamp) {
    const asked = (values = { piece: piece.key, stamp, lines: values.piece === piece.key ? values.lines : [] });
    fetch(`/api/values?${feed.query}&${new URLSearchParams({ piece: piece.key })}`)
      .then((response) => (response.ok ? response.json() : []))
      .then((lines) => draw(Object.assign(asked, { lines })), draw);
  }
  return values.lines;
}

function tabs(state) {
  const count = state ? state.tally.error + state.tally.warning : 0;
  return Object.entries(VIEWS).map(([name, [title]]) => {
    const badge = name === "findings" && count > 0 && h("b", { class: `pin ${state.tally.error ? "error" : "warning"}` }, count);
    return link(address({ sheet: null, large: null }, name), { "aria-current": name === view() && "page" }, title, badge);
  });
}

function status(state, busy) {
  if (main.isLost) return "Not connected";
  if (busy) return `${busy[0]}…`;
  if (main.refusal) return "Cannot build";
  return state.tally.error ? counted(state.tally.error, "error") : "Up to date";
}

function banner(state) {
  if (main.isLost) return h("p", { class: "banner" }, "The studio has stopped. Run “printkit studio” again, and this page carries on.");
  if (main.refusal) return h("p", { class: "banner" }, `${capital(main.refusal).replace(/[.?]$/, "")}. `, link(`/${view()}?${opening}`, null, "Start again"));
  const errors = state?.findings.filter((each) => each.severity === "error") ?? [];
  if (!errors.length || view() === "findings") return null;
  const more = errors.length > 1 && link(address({}, "findings"), null, `See all ${state.tally.error} errors`);
  return h("ul", { class: "findings" }, finding(errors[0], null, more));
}

function draw() {
  const { state } = main;
  const [title, content] = VIEWS[view()];
  const busy = main.isLost ? null : (state?.busy ?? beside.state?.busy ?? (state || main.refusal ? null : ["Reading", 0, 1]));
  document.title = [title, state?.title, "printkit studio"].filter(Boolean).join(" · ");
  render(byId("tabs"), tabs(state));
  render(byId("status"), status(state, busy));
  render(byId("form"), choices(offers, state));
  render(byId("banner"), banner(state));
  render(byId("content"), state ? content({ main, beside, offers, valuesOf }) : !main.refusal && notice("Reading the game…", ""));
  const progress = byId("progress");
  progress.hidden = !busy;
  if (busy?.[2] > 1) progress.value = busy[1] / busy[2];
  else progress.removeAttribute("value");
  const dialog = document.querySelector("dialog:not([open])");
  dialog?.showModal();
  if (!main.isLost) for (const image of missed.splice(0)) image.src = image.getAttribute("src");
}

let shown = { view: view(), piece: query().get("piece") };

function arrive() {
  if (!query().has("game")) return go(`/${view()}?${opening}`, { quietly: true });
  main.showsGallery = beside.showsGallery = view() === "pieces";
  main.follow(choice());
  beside.follow(view() === "pieces" ? besideChoice(offers) : null);
  draw();
  const [before, now] = [shown, (shown = { view: view(), piece: query().get("piece") })];
  if (now.view !== before.view) scrollTo(0, 0);
  if (now.piece === before.piece && now.view === before.view) return;
  // The gallery reflows when the panel opens or closes, so the piece is brought back into sight.
  const exhibit = [...document.querySelectorAll("[data-piece]")].find((each) => each.dataset.piece === (now.piece ?? before.piece));
  exhibit?.scrollIntoView({ block: "nearest" });
  (now.piece ? document.querySelector(".detail") : exhibit)?.focus({ preventScroll: true });
}

addEventListener("popstate", arrive);
addEventListener("error", ({ target }) => target.localName === "img" && missed.push(target), true);
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isTyping = event.target.matches("input[type=search], select");
  const press = (selector) => {
    const target = document.querySelector(selector);
    if (target) event.preventDefault();
    return target;
  };
  if (event.key === "Escape" && !isTyping) press(document.querySelector("dialog") ? "dialog [data-close]" : "[data-close]")?.click();
  else if (event.key === "/" && !isTyping) press("[name=q]")?.focus();
  else if (event.key === "ArrowLeft") press("dialog [data-step='-1']")?.click();
  else if (event.key === "ArrowRight") press("dialog [data-step='1']")?.click();
});
byId("form").addEventListener("submit", (event) => event.preventDefault());
const narrow = matchMedia("(max-width: 860px)");
const fold = () => (byId("choices").open = !narrow.matches);
narrow.addEventListener("change", fold);
fold();
arrive();
