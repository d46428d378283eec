"""rows.py CASES VERSION [CLANG]: holds one compiler to each row of expected.tsv."""

import csv
import json
import subprocess
import sys
from pathlib import Path

cases, version = Path(sys.argv[1]), sys.argv[2]
compiler = [f"--cc={path}" for path in sys.argv[3:]]
OLD = {"4", "5", "10"}
# The table has what GDB printed. At these rows' calls the variable is in a register that the
# callee may overwrite, which is unavailable, so the same wrong value is found at another place.
ELSEWHERE = {
    ("13", "salvage_sdiv_negative"),
    ("13", "salvage_srem_negative"),
    ("13", "salvage_wrap_lshr"),
    ("13", "varloc_coalesced_iv"),
}
# Clang 5 survives this, but its own -verify-machineinstrs rejects it.
ALSO_WRONG = {("5", "arm_tail_call_divide")}


def check(row):
    command = ["locfuzz", "check", "--json", "--jobs=1", "--known=none", "--pipeline=default"]
    command += [f"--target={row['target']}", row["opt"], *compiler, cases / f"{row['name']}.c"]
    command += [] if row["cflags"] == "-" else [f"--cflags={row['cflags']}"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)


def is_at_place(finding, row):
    if row["kind"] == "control":
        return finding["at_call"] or finding["kind"] != "wrong-value"
    if row["kind"] != "wrong-value":
        return finding["kind"] == row["kind"]
    if (version, row["name"]) in ELSEWHERE:
        return all(finding[key] == row[key] for key in ("function", "variable", "shown"))
    calls = [finding["call"], *(finding["later_calls"] or [])]
    return int(row["call"]) in calls and all(
        finding[key] == row[key] for key in ("kind", "function", "variable")
    )


def problem_with(row):
    result = check(row)
    found = [finding for finding in result["findings"] if is_at_place(finding, row)]
    affected = row["wrong_on"].split(",")
    if version not in affected and (version, row["name"]) not in ALSO_WRONG:
        # A program that is there to crash the compiler need not run any of its variables.
        stats = result["stats"]
        compiled = row["kind"] == "crash" and stats["oracles"].get("compilation", {}).get("pass")
        if not (stats["binaries"] or stats["skipped"] or compiled):
            return f"not judged: {result['notes'] + result['errors']}"
        return found and f"unexpected {found[0]}"
    if not found:
        return f"no finding among {result}"
    # A finding gives the values at its first call, and a row those of the newest version.
    keys = ["line", "expected", *(["shown"] if version == affected[-1] else [])]
    if row["kind"] == "wrong-value" and found[0]["call"] == int(row["call"]):
        return [
            f"{key} is {found[0][key]}, not {row[key]}"
            for key in keys
            if row[key] not in ("-", str(found[0][key]))
        ]
    return None


with (cases / "expected.tsv").open() as table:
    rows = list(csv.DictReader(table, delimiter="\t"))
rows = [row for row in rows if (row["wrong_on"] in OLD) == (version in OLD)]
problems = [f"{row['name']}: {problem}" for row in rows if (problem := problem_with(row))]
print(*problems, f"{len(rows) - len(problems)} of {len(rows)} rows match", sep="\n")
sys.exit(bool(problems) or not rows)
