// What several views show.

import { h } from "./dom.js";
import { address, link } from "./place.js";
import { t } from "./words.js";

const SIZES = [240, 480, 960, 1920, 3840];

/** A picture on its paper. `across` is about how wide it is shown, in CSS pixels. */
export function picture({ picture, tint, width, height }, across, { page = 0, alt = "", isUrgent = false } = {}, ...overlays) {
  const wanted = across * devicePixelRatio * Math.max(height / width, 1) * 1.4;
  const pixels = SIZES.find((each) => each >= wanted) ?? SIZES.at(-1);
  return h(
    "span",
    { class: "paper", style: `background:${tint};aspect-ratio:${width}/${height}` },
    h("img", { loading: isUrgent ? "eager" : "lazy", fetchpriority: isUrgent && "high", src: `/pictures/${picture}/${page}/${pixels}.png`, alt }),
    overlays,
  );
}

export function finding(found, number, ...more) {
  return h(
    "li",
    { class: `finding ${found.severity}` },
    h("p", null, number && h("b", { class: "pin" }, number), h("strong", null, { error: t("Error:"), warning: t("Warning:"), note: t("Note:") }[found.severity]), " ", found.message),
    h("p", { class: "place", title: found.file }, [found.place, found.code].filter(Boolean).join(" · ")),
    found.source && h("pre", { tabindex: 0 }, found.source.trim()),
    found.hint && h("p", null, h("b", null, t("Fix:")), " ", found.hint),
    more,
  );
}

/** What lies over the page for as long as the address has `name`. */
export function dialog(name, title, buttons, content, props) {
  const close = link(address({ [name]: null }), { class: "button", key: "close", "data-close": true, "data-key": "escape" }, t("Close"));
  const onclose = () => document.querySelector("dialog [data-close]")?.click();
  return h(
    "dialog",
    { key: "dialog", "aria-label": title, onclose, ...props },
    h("div", { class: "spread" }, h("h2", null, title), h("p", { class: "row" }, buttons, close)),
    content,
  );
}

export const worst = (findings) =>
  ["error", "warning", "note"].find((severity) => findings.some((each) => each.severity === severity));

export const notice = (title, words) => h("div", { class: "notice" }, h("h2", null, title), h("p", null, words));

export function field(label, control, about) {
  return h("label", { class: "field", key: label }, h("span", null, label), control, about && h("small", null, about));
}

/** `choices` maps each value to its words, or lists such pairs. */
export function select(name, value, choices, onchange, props = {}) {
  const options = (Array.isArray(choices) ? choices : Object.entries(choices)).map(([each, words]) => h("option", { value: each }, words));
  return h("select", { ...props, name, value: String(value), onchange: (event) => onchange(event.target.value) }, options);
}

export function tick(label, checked, onchange) {
  const box = h("input", { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked) });
  return h("label", { class: "tick", key: label }, box, label);
}

export const button = (words, onclick, props) => h("button", { type: "button", onclick, ...props }, words);

/** A button that does what dropping a file does. */
export function fileButton(words, accept, take, props) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) take(file);
  };
  return h("label", { class: "button file-button", ...props }, words, h("input", { type: "file", accept, onchange }));
}

export const meter = (done, total) => h("span", { class: "meter", role: "img", "aria-label": `${done} / ${total}` }, h("span", { style: `width:${(100 * done) / (total || 1)}%` }));

/** What a view shows in place of an answer that has not come, or that is a refusal. */
export function lacking({ failure }, words) {
  if (!failure) return notice(words, t("This takes a few seconds."));
  return failure.findings?.length ? h("ul", { class: "findings" }, failure.findings.map((each) => finding(each))) : h("p", { class: "banner" }, failure.message);
}
