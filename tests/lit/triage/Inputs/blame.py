"""blame.py CASES: holds passes and signatures to expected.tsv and to variants of its cases."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

cases = Path(sys.argv[1])
PADDING = "\nvoid other(int);\nint unrelated(int n) { int k = n * 3; other(k); return k; }\n"


def finding(row, path, variable, *options):
    command = ["locfuzz", "check", "--json", "--jobs=1", "--pipeline=default", str(path)]
    command += [f"--target={row['target']}", row["opt"], *options]
    command += [] if row["cflags"] == "-" else [f"--cflags={row['cflags']}"]
    found = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["findings"]
    return next(f for f in found if f["kind"] == row["kind"] and (f["variable"] or "-") == variable)


with (cases / "expected.tsv").open() as table:
    rows = [r for r in csv.DictReader(table, delimiter="\t") if "22" in r["wrong_on"].split(",")]
causes = {}
for row in rows:
    source = cases / f"{row['name']}.c"
    own = finding(row, source, row["variable"])
    if row["bisected_to"] not in ("-", own["pass"]):
        print(f"{row['name']}: blamed on {own['pass']}, bisected to {row['bisected_to']}")
    if other := causes.get(own["signature"]):
        print(f"{row['name']}: has the signature of {other}")
    causes[own["signature"]] = row["name"]
    if row["kind"] != "wrong-value":
        continue
    name = re.match(r"\w+", row["variable"])[0]
    text = re.sub(rf"\b({name}|{row['function']})\b", r"\1_2", source.read_text())
    Path("variant.c").write_text(PADDING + text)
    variant = finding(row, "variant.c", row["variable"].replace(name, name + "_2", 1))
    if variant["signature"] != own["signature"]:
        print(f"{row['name']}: a variant is signed {variant['signature']}")
print(f"{len(rows)} rows")
