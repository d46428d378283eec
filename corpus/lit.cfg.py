"""Runs each reproducer folder's test.lit. `locfuzz replay` uses this too."""

# ruff: noqa: F821
import os
import tempfile

import lit.formats

config.name = "locfuzz-corpus"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".lit"]
config.test_exec_root = lit_config.params.get("output") or tempfile.mkdtemp(prefix="locfuzz-")
# A plugin or a compiler under test may need any of the caller's environment.
config.environment = dict(os.environ)
if path := lit_config.params.get("path"):
    config.environment["PATH"] = path + os.pathsep + os.environ["PATH"]
