"""Holds `locfuzz check` to each row of cases.tsv."""

import csv
import json
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def holds(must, status, result):
    kinds = {finding["kind"] for finding in result["findings"]}
    if must == "quiet":
        return not kinds and status in (0, 125)
    if must == "clean":
        return status == 0
    if must == "undecided":
        return status in (2, 125)
    if must == "judged":
        return result["stats"]["values_compared"] and not kinds & {"miscompile", "crash"}
    return must in kinds


def problem_with(row):
    command = ["locfuzz", "check", "--json", *row["files"].split(), *shlex.split(row["options"])]
    run = subprocess.run(command, cwd=HERE, stdout=subprocess.PIPE, check=False)
    result = json.loads(run.stdout)
    return None if holds(row["must"], run.returncode, result) else f"not {row['must']}: {result}"


with (HERE / "cases.tsv").open() as table:
    rows = list(csv.DictReader(table, delimiter="\t"))
problems = [f"{row['files']}: {problem}" for row in rows if (problem := problem_with(row))]
print(*problems, f"{len(rows) - len(problems)} of {len(rows)} rows hold", sep="\n")
sys.exit(bool(problems) or not rows)
