"""The end-to-end tests. Run them with scripts/test."""

# ruff: noqa: F821
import os
import shlex
import sys
from pathlib import Path

import lit.formats

source, build = Path(config.locfuzz_source), Path(config.locfuzz_build)

config.name = "locfuzz"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source / "tests/lit")
config.test_exec_root = str(build / "tests/lit")
config.environment["PATH"] = os.pathsep.join(
    [str(build / "bin"), config.llvm_tools, str(source / "tests/tools"), os.environ["PATH"]]
)
# No test reads or writes the known bugs of the user who runs it.
config.environment["XDG_DATA_HOME"] = str(build / "tests/no-data")

for name, path in {
    "%faults": build / "unit/planted-faults.so",
    "%unit": build / "unit",
    "%scripts": source / "scripts",
    "%build": build,
    "%cases": source / "corpus/cases",
    "%corpus": source / "corpus",
    "%compilers": build / "compilers",
    "%python": sys.executable,
}.items():
    config.substitutions.append((name, shlex.quote(str(path))))
