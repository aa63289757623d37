// Views describe elements, and `render` changes only what differs, so focus, scroll and pictures stay.
// Strings always become text nodes: nothing here parses HTML.

export const h = (tag, props, ...children) => ({
  tag,
  props: props ?? {},
  children: children.flat(Infinity).filter((each) => each !== null && each !== undefined && each !== false && each !== ""),
});

export function render(parent, children) {
  const wanted = h("", null, children).children;
  const keyed = new Map([...parent.childNodes].filter((node) => node.key).map((node) => [node.key, node]));
  const unkeyed = [...parent.childNodes].filter((node) => !node.key);
  const nodes = wanted.map((each) => updated(each.props?.key ? keyed.get(each.props.key) : unkeyed.shift(), each));
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes].filter((each) => !kept.has(each))) {
    // Closing a dialog gives the focus back to what opened it.
    if (node.localName === "dialog") Object.assign(node, { onclose: null }).close();
    node.remove();
  }
  const focused = document.activeElement;
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
  // An element loses the focus when it is moved.
  if (focused !== document.activeElement && focused?.isConnected) focused.focus({ preventScroll: true });
}

function updated(node, wanted) {
  if (!wanted.tag) {
    if (node?.nodeType !== Node.TEXT_NODE) return document.createTextNode(wanted);
    if (node.data !== String(wanted)) node.data = wanted;
    return node;
  }
  if (node?.localName !== wanted.tag) node = document.createElement(wanted.tag);
  render(node, wanted.children);
  const before = node.props ?? {};
  for (const name of Object.keys({ ...before, ...wanted.props })) {
    const value = wanted.props[name];
    if (name === "value" || name === "checked") {
      if (node[name] !== value) node[name] = value ?? "";
    } else if (value !== before[name]) set(node, name, value);
  }
  node.props = wanted.props;
  return node;
}

function set(node, name, value) {
  if (name === "key" || name === "defaultValue" || name.startsWith("on")) node[name] = value;
  else if (name === "style") node.style.cssText = value ?? "";
  else if (value === false || value === undefined || value === null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

export const redraw = () => dispatchEvent(new Event("redraw"));
export const grouped = (items, by) => items.reduce((groups, each) => groups.set(by(each), [...(groups.get(by(each)) ?? []), each]), new Map());
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
