// Asks the studio about the game, and has it make changes, one after another.

import { redraw } from "./dom.js";
import { complain, inquire, tell } from "./overlays.js";
import { changed, choice, choose, query } from "./place.js";
import { t } from "./words.js";

/** The games and mods at hand, the token, and what can be undone. */
export const shelf = {};
const answers = new Map();
let last = Promise.resolve();
let waiting = 0;

export async function readShelf() {
  const news = await (await fetch("/api/games")).json();
  if (JSON.stringify(news) !== JSON.stringify(shelf)) redraw(Object.assign(shelf, news));
}

export const offerNamed = (name) => shelf.offers.find((each) => each.name === name);
export const topOffer = () => offerNamed(query().getAll("mod").at(-1) ?? query().get("game"));
export const isWriting = () => waiting > 0;
export const route = (start, params) => `${start}?${changed(params, choice())}`;

async function checked(request) {
  const response = await request.catch(() => Promise.reject(new Error(t("The studio has stopped."))));
  if (response.ok) return response;
  const isJson = response.headers.get("content-type") === "application/json";
  const { refusal, findings } = isJson ? await response.json() : { refusal: await response.text() };
  throw Object.assign(new Error(refusal), { findings });
}

/** Return the last answer to a question, and ask again if `version` has changed since. */
export function asked(name, params, version) {
  const key = JSON.stringify([name, params, query().get("game"), query().get("lang")]);
  const known = answers.get(key) ?? {};
  const wanted = `${choice()} ${version}`;
  answers.delete(key);
  answers.set(key, known);
  if (answers.size > 40) answers.delete(answers.keys().next().value);
  if (known.version !== wanted && !known.isAsking) {
    Object.assign(known, { version: wanted, isAsking: true });
    checked(fetch(route(`/api/ask/${name}`, params)))
      .then((response) => response.json())
      .then((data) => ({ data, failure: null }), (failure) => ({ failure }))
      .then((news) => redraw(Object.assign(known, news, { isAsking: false })));
  }
  return known;
}

function post(name, given, file) {
  if (file?.size > shelf.mostBytes) throw new Error(t("{name} is larger than {n} MB.", { name: file.name, n: shelf.mostBytes / 1e6 }));
  const url = route(`/api/do/${name}`, file ? { ...given, name: file.name } : {});
  return checked(fetch(url, { method: "POST", headers: { "X-Printkit-Token": shelf.token }, body: file ?? JSON.stringify(given) }));
}

/** Run some work once all earlier work has ended. */
export function inTurn(work) {
  redraw(waiting++);
  const turn = last.then(work).finally(() => redraw(waiting--));
  last = turn.catch(() => {});
  return turn;
}

export async function act(name, given = {}, file = null) {
  const answer = await (await post(name, given, file)).json();
  await readShelf();
  return answer;
}

/** Make sure that there is a folder to change. Return false if the user would rather not start one. */
export async function haveOwnFolder(usual = t("My changes")) {
  if (topOffer()?.isOwn) return true;
  const about = t("The game itself stays as it is. Your changes go into a mod: a small folder of your own, which you can hand to others.");
  const name = await inquire({ title: t("Start a mod"), about, label: t("Its name"), usual, button: t("Start the mod") });
  if (!name) return false;
  const { opened } = await act("start-mod", { name });
  choose({ mod: [...query().getAll("mod"), opened] });
  return true;
}

/** Change the game or its mod, and show any refusal. The answer is null if nothing was done. */
export const edit = (name, given, file = null, usual = undefined) =>
  inTurn(async () => ((await haveOwnFolder(usual)) ? act(name, given, file) : null)).catch((failure) => complain(failure) ?? null);

export async function download(request, words) {
  tell(words);
  try {
    const response = await request();
    const name = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    tell(t("{name} is in your downloads.", { name }));
    return true;
  } catch (failure) {
    complain(failure);
    return false;
  }
}

export const downloadFrom = (url, words) => download(() => last.then(() => checked(fetch(url))), words);
export const downloadExport = (kind) => download(() => post("export", { kind }), t("Exporting. This can take a minute."));
