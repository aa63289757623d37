// A whole table as a grid of inputs.

import { h } from "./dom.js";
import { addRow, input } from "./inputs.js";
import { button, field, lacking, select } from "./parts.js";
import { address, choose, link, query } from "./place.js";
import { asked, edit } from "./requests.js";
import { t } from "./words.js";

const PAGE = 100;

export function tablesView({ main: { state } }) {
  const names = [...Object.keys(state.tables).map((name) => [name, `${name} (${state.tables[name]})`]), ["values", t("Single values")]];
  const printed = state.pieces.find((piece) => piece.table)?.table;
  const name = [query().get("table"), printed, names[0][0]].find((wanted) => names.some(([each]) => each === wanted));
  const start = Number(query().get("start")) || 0;
  const answer = asked("table", { name, start: String(start) }, state.stamp);
  const { data } = answer;
  const page = (by, words) => link(address({ start: String(start + by) }), { class: "button" }, words);
  const add = async () => (await addRow(name, null, null)) && choose({ start: String(Math.floor(data.count / PAGE) * PAGE) });
  return [
    h(
      "div",
      { class: "card toolbar", key: "toolbar" },
      field(t("Table"), select("table", name, names, (table) => choose({ table, start: null }))),
      start > 0 && page(-PAGE, `← ${t("Previous")}`),
      data?.count > start + PAGE && data.isTable && page(PAGE, `${t("Next")} →`),
      data?.isTable && button(t("Add a row"), add, { key: "add" }),
      h("p", { class: "count", key: "keys" }, t("Enter goes to the row below.")),
    ),
    data ? grid(name, data, state) : lacking(answer, t("Reading the table…")),
  ];
}

function grid(table, data, state) {
  const columns = [...new Set(data.rows.flatMap((row) => row.fields.map((each) => each.name)))];
  const line = ({ id, fields }) => {
    const piece = state.pieces.find((each) => each.table === table && each.label.endsWith(`/${id}`));
    const rows = fields[0]?.rows ?? null;
    const cell = (column) => {
      const own = fields.find((each) => each.name === column);
      const length = Math.max(...[own?.value ?? ""].flat().map((each) => each.length), 0);
      return h("td", { key: column, class: length > 60 ? "long" : length > 12 && "middling" }, own && input(own, data, `${id}, ${column}`));
    };
    const tools = data.isTable && h("td", { class: "row-tools", key: "row tools" }, button(t("Copy"), () => addRow(table, id, rows)), button(t("Remove"), () => edit("remove-row", { table, row: id, rows })));
    return h("tr", { key: id }, h("th", { scope: "row", key: "row id" }, piece ? link(address({ piece: piece.key }, "pieces"), null, id) : id), columns.map(cell), tools);
  };
  const head = h("tr", null, h("td"), columns.map((name) => h("th", { scope: "col" }, data.isTable ? name : t("Value"))), data.isTable && h("td"));
  return h("div", { class: "card grid", key: table, onkeydown: goDown }, h("table", null, h("thead", null, head), h("tbody", null, data.rows.map(line))));
}

function goDown({ key, shiftKey, target }) {
  const cell = target.closest("td");
  if (key !== "Enter" || shiftKey || !cell || !target.matches("input, textarea")) return;
  const next = cell.parentElement.nextElementSibling?.cells[cell.cellIndex].querySelector("input, textarea, select");
  next?.focus();
  next?.select?.();
}
