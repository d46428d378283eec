"use strict";
// The table of bugs. A bug's details are built when it is opened.

const STATES = ["new", "regressed", "fails-differently", "fixed", "known", "fixed earlier"];
const partsOf = (bug, index) => [...new Set(bug.configs.map((name) => name.split("/")[index]))];
const COLUMNS = [
  { name: "State", values: (bug) => [bug.state], key: (bug) => STATES.indexOf(bug.state) },
  { name: "Signature", key: (bug) => bug.signature },
  { name: "Kind", values: (bug) => [bug.kind] },
  { name: "Pass", values: (bug) => [bug.pass ?? "none"] },
  { name: "Targets", values: (bug) => partsOf(bug, 0) },
  { name: "Pipelines", values: (bug) => partsOf(bug, 1) },
  { name: "Count", key: (bug) => bug.count ?? 0 },
];

const listing = (text, classOf, numbered) => element("pre", {},
  text.trimEnd().split(/\r?\n/).map((line, index) => element("div", { class: classOf(line, index + 1) },
    (numbered ? `${String(index + 1).padStart(3)}  ` : "") + (line || " "))));

function timeline(columns) {
  const row = (label, cell) => element("tr", {}, element("th", {}, label), columns.map(cell));
  return element("div", { class: "scroll" }, element("table", { class: "mono timeline" },
    row("", (column) => element("th", {}, column.when || "⋯")),
    row("expected", (column) => element("td", {}, column.expected || "–")),
    row("shown", (column) => element("td", { class: column.verdict, title: column.verdict },
      (column.verdict === "wrong" ? "✗ " : "") + (column.shown || "–")))));
}

function disassembly(code) {
  return element("div", { class: "scroll" }, element("table", { class: "mono" }, code.map((row, index) => {
    const end = code.findIndex((other, at) => at > index && other.location !== row.location);
    const starts = !index || code[index - 1].location !== row.location;
    const cell = (text) => element("td", { class: row.wrong ? "wrong" : "" }, text);
    return element("tr", {}, cell(`+0x${row.offset.toString(16)}`), cell(row.line ? `line ${row.line}` : ""), cell(row.text),
      starts ? element("td", { class: row.location ? "range" : "", rowspan: (end < 0 ? code.length : end) - index }, row.location) : null);
  })));
}

function command(text) {
  const shown = element("pre", {}, text);
  const copy = (event) => {
    getSelection().selectAllChildren(shown);
    event.target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  };
  return element("div", { class: "command" }, shown, element("button", { type: "button", onclick: copy }, "Copy"));
}

function details(bug) {
  const facts = {
    Finding: bug.summary, Now: bug.now, When: bug.when, Configuration: bug.config, Location: bug.location,
    LLDB: bug.lldb && bug.lldb + (bug.lldb_shown ? `, shows ${bug.lldb_shown}` : ""), Detail: bug.detail,
    Cause: bug.cause, Status: bug.status, Versions: bug.versions, Upstream: bug.upstream, Folder: bug.reproducer,
  };
  const part = (title, wanted, make) => (wanted ? [element("h3", {}, title), make()] : []);
  const diffClass = (line) => ({ "+": "added", "-": "removed" })[line[0]] ?? "";
  return element("tr", { class: "detail" }, element("td", { colspan: COLUMNS.length },
    element("dl", {}, Object.entries(facts).filter(([, text]) => text)
      .flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)])),
    part("Source", bug.source || bug.ir, () =>
      listing(bug.source || bug.ir, (_, line) => (bug.source && line === bug.line ? "wrong" : ""), true)),
    part(`${bug.variable} along the run, at calls and between them`, bug.evidence, () => timeline(bug.evidence.timeline)),
    part("Code, and the variable's locations", bug.evidence, () => disassembly(bug.evidence.code)),
    part(`What ${bug.pass} does`, bug.diff, () => listing(bug.diff, diffClass)),
    part("The variable's records before and after", !bug.diff && bug.before, () =>
      listing(`${bug.before.trim()}\n→\n${bug.after ?? ""}`, () => "")),
    part("Reproduce", true, () => command(bug.command))));
}

function bugRow(bug) {
  const tone = STATES.indexOf(bug.state) < 3 ? "alarm" : bug.state === "fixed" ? "fixed" : "";
  const entry = { bug, open: null, text: [bug.signature, bug.summary, bug.cause].join(" ").toLowerCase() };
  const toggle = (event) => {
    entry.open?.remove();
    entry.open = entry.open ? null : details(bug);
    if (entry.open) entry.row.after(entry.open);
    event.target.setAttribute("aria-expanded", Boolean(entry.open));
  };
  entry.row = element("tr", { class: "bug" },
    element("td", {}, element("span", { class: `state ${tone}` }, bug.state)),
    element("td", {}, element("button", { class: "title", "aria-expanded": false, onclick: toggle }, bug.signature)),
    COLUMNS.slice(2, 6).map((column) => element("td", {}, column.values(bug).join(", "))),
    element("td", {}, number(bug.count ?? 0)));
  return entry;
}

function bugTable(bugs) {
  const entries = bugs.sort((a, b) => b.count - a.count).map(bugRow);
  const search = document.getElementById("search");
  const filters = COLUMNS.filter((column) => column.values).map((column) => [column,
    element("select", { "aria-label": column.name }, element("option", { value: "" }, `${column.name}: all`),
      [...new Set(bugs.flatMap(column.values))].sort().map((value) => element("option", { value }, value)))]);
  const draw = () => {
    const shown = entries.filter(({ bug, text }) => text.includes(search.value.toLowerCase()) &&
      filters.every(([column, { value }]) => !value || column.values(bug).includes(value)));
    document.querySelector("#bugs tbody").replaceChildren(...shown.flatMap(({ row, open }) => (open ? [row, open] : row)));
    document.getElementById("shown").textContent = `${shown.length} of ${entries.length} signatures`;
  };
  const heads = COLUMNS.map((column) => {
    const key = column.key ?? ((bug) => column.values(bug).join());
    const sort = () => {
      const order = head.getAttribute("aria-sort") ?? (column.name === "Count" ? "ascending" : "descending");
      const sign = order === "ascending" ? -1 : 1;
      heads.forEach((other) => other.removeAttribute("aria-sort"));
      head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      entries.sort((a, b) => sign * ((key(a.bug) > key(b.bug)) - (key(a.bug) < key(b.bug))));
      draw();
    };
    const head = element("th", {}, element("button", { onclick: sort }, column.name));
    return head;
  });
  document.querySelector("#bugs thead tr").append(...heads);
  const form = document.getElementById("filters");
  form.append(...filters.map(([, select]) => select));
  form.oninput = draw;
  form.onsubmit = () => false;
  heads[0].firstChild.click();
}
