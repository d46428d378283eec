"""Runs each reproducer folder's test.lit."""

# ruff: noqa: F821
import atexit
import os
import shutil
import tempfile

import lit.formats

config.name = "locfuzz-corpus"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".lit"]
config.test_exec_root = lit_config.params.get("output")
if not config.test_exec_root:
    config.test_exec_root = tempfile.mkdtemp(prefix="locfuzz-")
    atexit.register(shutil.rmtree, config.test_exec_root, ignore_errors=True)
# A plugin or a compiler under test may need any of the caller's environment.
config.environment = dict(os.environ)
