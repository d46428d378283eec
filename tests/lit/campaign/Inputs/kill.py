"""Kills a campaign's workers and its supervisor at random moments."""

import json
import os
import random
import signal
import subprocess
import time
from pathlib import Path

random.seed(1)
os.environ["MARK"] = os.getcwd()
FUZZ = ["locfuzz", "fuzz", "--out=run", "--known=none", "--jobs=2"]
announced = set()
for seed in range(20):
    process = subprocess.Popen([*FUZZ, f"--seed={seed}"], stderr=subprocess.PIPE, text=True)
    for _ in range(2):
        time.sleep(random.uniform(0.05, 0.6))
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        for worker in workers[:1]:
            subprocess.run(["kill", "-KILL", worker])
    time.sleep(random.uniform(0, 0.3))
    assert process.poll() is None, process.stderr.read()
    process.send_signal(signal.SIGKILL)
    lines = process.communicate()[1].splitlines()
    announced |= {line.removeprefix("new: ") for line in lines if line.startswith("new: ")}
    subprocess.run(["none-left", f"MARK={os.getcwd()}"], check=True)
    subprocess.run(["locfuzz", "report", "run"], check=True)

last = subprocess.run([*FUZZ, "--runs=1", "--no-reduce", "--json"], stdout=subprocess.PIPE)
kept = {finding["signature"] for finding in json.loads(last.stdout)["findings"]}
assert len(announced) > 5 and announced <= kept, announced - kept
