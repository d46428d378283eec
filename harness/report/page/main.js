"use strict";
// Fills the page from its data.

const { campaign, missing, stats, bugs, replay } = JSON.parse(document.getElementById("data").textContent);
const parts = Object.values(campaign.parts).filter((part) => part.timeline.length);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const cpuSeconds = sum(parts.map((part) => part.timeline.at(-1).cpu_seconds));

// Shards run side by side, so each one's time stands for that of all.
function discoveries() {
  const first = new Map();
  for (const part of parts)
    for (const [signature, met] of Object.entries(part.signatures)) {
      const share = met.first_cpu_seconds / (part.timeline.at(-1).cpu_seconds || 1);
      first.set(signature, Math.min(first.get(signature) ?? 1, share));
    }
  const times = [...first.values()].sort((a, b) => a - b).map((share) => (share * cpuSeconds) / 60);
  return [[0, 0], ...times.flatMap((time, n) => [[time, n], [time, n + 1]]), [cpuSeconds / 60, times.length]];
}

function throughput({ timeline }) {
  const stride = Math.ceil(timeline.length / 40);
  const moments = timeline.filter((_, index) => index % stride === 0);
  return moments.slice(1).flatMap((now, index) => {
    const spent = now.cpu_seconds - moments[index].cpu_seconds;
    return spent > 0.5 ? [[now.seconds / 60, (now.binaries - moments[index].binaries) / spent]] : [];
  });
}

const count = (...states) => bugs.filter((bug) => states.includes(bug.state)).length;
const tile = (label, value, tone = "") =>
  element("div", { class: `tile ${value ? tone : ""}` }, element("b", {}, number(value)), element("span", {}, label));
const unjudged = Object.entries({
  ...stats.inconclusive,
  "corpus entries that could not run": replay?.entries.filter((entry) => entry.result === "could-not-run").length,
}).filter(([, times]) => times);

document.getElementById("subject").textContent = `${campaign.compiler}, ${number(cpuSeconds / 60)} CPU minutes` +
  (missing.length ? `. Missing shards: ${missing.join(", ")}` : "");
document.getElementById("tiles").append(
  tile("new", count("new"), "alarm"),
  tile("known", count("known")),
  ...(replay ? [tile("fixed", count("fixed"), "fixed"), tile("regressed or changed", count("regressed", "fails-differently"), "alarm")] : []),
  tile("binaries judged", stats.binaries),
  tile("values compared", stats.values_compared));
bugTable(bugs);
document.getElementById("charts").append(
  lineChart("Signatures found", "CPU minutes", [discoveries()]),
  lineChart("Binaries per CPU second", "minutes", parts.map(throughput)),
  barChart("Values available at calls", Object.entries(stats.availability).sort()
    .map(([name, share]) => [name, share, `${(100 * share).toFixed(1)}%`, name.split("/")[1]])),
  barChart("Could not tell", unjudged.map(([reason, times]) =>
    [reason, times / sum(unjudged.map(([, each]) => each)), number(times), ""])));
document.getElementById("theme").onclick = () => {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};
