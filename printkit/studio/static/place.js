// The address holds every choice, so each view can be bookmarked and the back button works.

import { h } from "./dom.js";

const OF_THE_VIEW = ["piece", "q", "zoom", "beside", "differing", "sheet", "large", "gather", "table", "start", "entry", "item", "show"];

export const view = () => location.pathname.slice(1);
export const query = () => new URLSearchParams(location.search);

export function changed(changes, params = query()) {
  for (const [name, value] of Object.entries(changes)) {
    params.delete(name);
    for (const each of [value].flat()) if (each) params.append(name, each);
  }
  return params;
}

export const without = (...names) => Object.fromEntries(names.map((name) => [name, null]));
export const choice = () => changed(without(...OF_THE_VIEW));
export const address = (changes, to = view()) => `/${to}?${changed(changes)}`;

export function go(url, { quietly = false } = {}) {
  history[quietly ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}

export const choose = (changes, options) => go(address(changes), options);

export function link(href, props, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(event.currentTarget.getAttribute("href"));
  };
  return h("a", { href, onclick, ...props }, children);
}
