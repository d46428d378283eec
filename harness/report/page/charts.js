"use strict";
// Elements and charts. Strings only ever become text nodes.

function element(tag, attributes, ...children) {
  const inChart = ["svg", "line", "polyline", "text"].includes(tag);
  const node = inChart
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== null));
  return node;
}

const number = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

// A round number at or above the value, which four steps divide well.
function axisEnd(value) {
  const unit = 10 ** Math.floor(Math.log10(value || 1));
  return [1, 2, 4, 6, 8, 10].find((factor) => factor * unit >= value) * unit;
}

function lineChart(title, xLabel, series) {
  const points = series.flat();
  if (!points.length) return emptyChart(title, "The campaign is too short to tell.");
  const [right, top] = [0, 1].map((axis) => axisEnd(points.reduce((most, p) => Math.max(most, p[axis]), 0)));
  const x = (value) => 50 + (value / right) * 450;
  const y = (value) => 170 - (value / top) * 160;
  const axes = [0, 0.25, 0.5, 0.75, 1].flatMap((part) => [
    element("line", { x1: x(0), x2: x(right), y1: y(part * top), y2: y(part * top) }),
    element("text", { x: 44, y: y(part * top) + 4, "text-anchor": "end" }, number(part * top)),
    element("text", { x: x(part * right), y: 186, "text-anchor": "middle" }, number(part * right)),
  ]);
  const lines = series.map((line) =>
    element("polyline", { points: line.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }));
  return element("section", {}, element("h2", {}, title),
    element("svg", { viewBox: "0 0 525 208", role: "img", "aria-label": title }, axes, lines,
      element("text", { x: 275, y: 204, "text-anchor": "middle" }, xLabel)));
}

const emptyChart = (title, text) =>
  element("section", {}, element("h2", {}, title), element("p", { class: "quiet" }, text));

// Each row is a label, a share of the width, a figure and a class.
function barChart(title, rows) {
  if (!rows.length) return emptyChart(title, "None.");
  return element("section", {}, element("h2", {}, title), element("table", { class: "bars" },
    rows.map(([label, share, figure, kind]) => element("tr", {}, element("td", {}, label),
      element("td", {}, element("div", { class: `bar ${kind}`, style: `width:${100 * share}%` })),
      element("td", {}, figure)))));
}
