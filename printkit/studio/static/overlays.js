// What lies over the page for a moment: a message, or a question that needs an answer.

import { capital, h, redraw } from "./dom.js";
import { field, finding } from "./parts.js";
import { t } from "./words.js";

let message = null;
let question = null;

/** Say something. A failure stays until it is closed. */
export function tell(words, failure = null) {
  const own = (message = { words, failure });
  if (!failure) setTimeout(() => message === own && dismiss(), 6000);
  redraw();
}

export const complain = (failure) => tell(capital(failure.message), failure);

export function dismiss() {
  message = null;
  redraw();
}

export function messageView() {
  if (!message) return null;
  const findings = message.failure?.findings ?? [];
  const words = findings.length ? h("ul", { class: "findings" }, findings.slice(0, 3).map((each) => finding(each))) : h("p", null, message.words);
  return h("div", { class: message.failure ? "message failure" : "message" }, words, h("button", { type: "button", onclick: dismiss }, t("Close")));
}

/** Ask for one text. The answer is null if the question is closed. */
export const inquire = (asked) => new Promise((answer) => redraw((question = { ...asked, answer })));

export function questionView() {
  if (!question) return null;
  const { title, about, label, usual = "", button, suggestions = {}, isOptional, answer } = question;
  const close = (text) => {
    question = null;
    redraw();
    answer(text);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    close(event.target.elements.answer.value.trim());
  };
  const input = h("input", { type: "text", name: "answer", required: !isOptional, autofocus: true, autocomplete: "off", defaultValue: usual, list: "suggestions", onfocus: ({ target }) => target.select() });
  return h(
    "dialog",
    { key: title, class: "question", "aria-label": title, onclose: () => close(null) },
    h(
      "form",
      { onsubmit },
      h("h2", null, title),
      about && h("p", null, about),
      field(label, input),
      h("datalist", { id: "suggestions" }, Object.entries(suggestions).map(([value, words]) => h("option", { value }, words))),
      h("p", { class: "row end" }, h("button", { type: "button", onclick: () => close(null) }, t("Cancel")), h("button", { class: "main" }, button)),
    ),
  );
}
