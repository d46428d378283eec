#!/usr/bin/python3
"""Yardstick: compare locals at -O0 and -O2 under the LLDB Python API (native x86-64).

usage: lldb_baseline.py --mode {step,calls} [--opt=-O2] [--cflags='...'] [-v] FILE.c...

step   Step into every source line. Alarm when the optimised build shows a value that
       the -O0 build never shows for that variable on that line (a Debug2-style subset test).
calls  Stop only in the stubs and read the caller's frame. Alarm when the k-th call shows
       different values in the two builds.

Each FILE needs a main(). Every undefined symbol except mem*/str* becomes a function that
returns 0, so extern *data* is unsupported. Integer, enum and float leaves are compared;
pointers and unavailable values are not. An alarm is a distinct (file, function, line,
variable). Prints one JSON line; -v lists the alarms on stderr. Times include compiling and
linking, and cpu_s includes clang, lld and lldb-server.
"""

import argparse
import collections
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

START = time.monotonic()
BIN = (
    os.environ.get("LLVM_BIN")
    or subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
)
os.environ.setdefault("LLDB_DEBUGSERVER_PATH", f"{BIN}/lldb-server")
try:
    import lldb
except ImportError:
    sys.path.insert(0, subprocess.check_output([f"{BIN}/lldb", "-P"], text=True).strip())
    import lldb

MAX_CHILDREN = 32  # per array or struct
SCALAR = lldb.eTypeIsInteger | lldb.eTypeIsFloat | lldb.eTypeIsEnumeration
Stop = collections.namedtuple("Stop", "callee function line values")
Pair = tuple[Stop, str, str, set[str]]
Totals = Any  # a Counter that also holds seconds


class Skip(Exception):
    """This program cannot be compared; the message says why."""


def run(*argv: str, stdin: str | None = None) -> str:
    done = subprocess.run(argv, input=stdin, capture_output=True, text=True)
    if done.returncode:
        raise Skip(f"{os.path.basename(argv[0])} failed: {done.stderr.strip()[:200]}")
    return done.stdout


def build(source: str, stem: str, args: Namespace) -> tuple[str, str, list[str]]:
    """Return (-O0 executable, optimised executable, stub names)."""
    reference = ["-O0"] + (["-ftrivial-auto-var-init=pattern"] if args.filter_uninit else [])
    objects = [f"{stem}.ref.o", f"{stem}.opt.o"]
    for flags, obj in zip((reference, [args.opt]), objects, strict=True):
        run(
            args.cc,
            "-g",
            "-w",
            "-fno-builtin-printf",
            *flags,
            *shlex.split(args.cflags),
            "-c",
            source,
            "-o",
            obj,
        )
    undefined = run(f"{BIN}/llvm-nm", "-u", "-j", *objects).split()
    stubs = sorted(
        {
            name
            for name in undefined
            if name.isidentifier() and not name.startswith(("mem", "str", "bcmp", "_"))
        }
    )
    run(
        f"{BIN}/clang",
        "-O0",
        "-w",
        "-fno-builtin",
        "-c",
        "-xc",
        "-",
        "-o",
        f"{stem}.stubs.o",
        stdin="".join(f"long {name}() {{ return 0; }}\n" for name in stubs),
    )
    for obj in objects:
        run(f"{BIN}/clang", "-static", "-fuse-ld=lld", obj, f"{stem}.stubs.o", "-o", obj[:-2])
    return objects[0][:-2], objects[1][:-2], stubs


def read_leaves(value: Any, path: str, out: dict[str, str], skip_pattern: bool) -> None:
    kind = value.GetType().GetCanonicalType().GetTypeFlags()
    if kind & lldb.eTypeIsPointer:
        return
    if kind & SCALAR:
        error = lldb.SBError()
        data = value.GetData()
        size = data.GetByteSize()
        raw = data.ReadRawData(error, 0, size) if size else None
        if raw and value.GetError().Success() and not (skip_pattern and set(raw) == {0xAA}):
            text = value.GetValue()
            if text is not None:
                out[path] = text
        return
    for index in range(value.GetNumChildren(MAX_CHILDREN)):
        child = value.GetChildAtIndex(index)
        name = child.GetName() or ""
        read_leaves(child, path + (name if name.startswith("[") else "." + name), out, skip_pattern)


def read_frame(frame: Any, callee: str | None, skip_uninit: bool) -> Stop:
    line = frame.GetLineEntry().GetLine()
    values: dict[str, str] = {}
    for var in frame.GetVariables(True, True, False, True):  # arguments, locals, in scope
        declared = var.GetDeclaration().GetLine()
        if skip_uninit and declared >= line:
            continue
        read_leaves(var, f"{var.GetName()}@{declared}:", values, skip_uninit)
    return Stop(callee, frame.GetFunctionName(), line, values)


def walk_lines(process: Any, source: str, skip_uninit: bool) -> Iterator[Stop | None]:
    """Yield once per debugger stop: a Stop, or None outside the source file."""
    thread, name = process.GetThreadAtIndex(0), os.path.basename(source)
    while process.GetState() == lldb.eStateStopped:
        if thread.GetStopReason() == lldb.eStopReasonSignal:
            raise Skip(thread.GetStopDescription(100))
        frame = thread.GetFrameAtIndex(0)
        entry = frame.GetLineEntry()
        ours = entry.GetLine() and entry.GetFileSpec().GetFilename() == name
        yield read_frame(frame, None, skip_uninit) if ours else None
        if frame.GetCompileUnit().IsValid():
            thread.StepInto()
        elif (frame.GetFunctionName() or "").startswith("__libc_start"):
            return
        else:
            thread.StepOut()


def walk_calls(process: Any, skip_uninit: bool) -> Iterator[Stop | None]:
    thread = process.GetThreadAtIndex(0)
    while process.Continue().Success() and process.GetState() == lldb.eStateStopped:
        if thread.GetStopReason() != lldb.eStopReasonBreakpoint:
            raise Skip(thread.GetStopDescription(100))
        callee = thread.GetFrameAtIndex(0).GetFunctionName()
        yield read_frame(thread.GetFrameAtIndex(1), callee, skip_uninit)


def trace(
    debugger: Any, exe: str, source: str, stubs: list[str], args: Namespace, skip_uninit: bool
) -> list[Any]:
    target = debugger.CreateTarget(exe)
    watchdog = threading.Timer(args.timeout, lambda: target.GetProcess().SendAsyncInterrupt())
    deadline = time.monotonic() + args.timeout
    watchdog.start()
    try:
        entry, error = target.BreakpointCreateByName("main"), lldb.SBError()
        process = target.Launch(target.GetLaunchInfo(), error)
        if error.Fail() or process.GetState() != lldb.eStateStopped:
            raise Skip(f"did not reach main: {error.GetCString()}")
        target.BreakpointDelete(entry.GetID())
        if args.mode == "calls":
            for name in stubs:
                target.BreakpointCreateByName(name)
            walk = walk_calls(process, skip_uninit)
        else:
            walk = walk_lines(process, source, skip_uninit)
        stops = []
        for stop in walk:
            stops.append(stop)
            if len(stops) > args.max_stops or time.monotonic() > deadline:
                raise Skip("over --max-stops or --timeout")
        return stops
    finally:
        watchdog.cancel()
        target.GetProcess().Kill()
        debugger.DeleteTarget(target)
        lldb.SBDebugger.MemoryPressureDetected()  # drops the orphaned module


def pair_lines(reference: list[Stop], optimised: list[Stop], totals: Totals) -> Iterator[Pair]:
    """Yield (optimised stop, leaf, shown value, acceptable values)."""
    seen = collections.defaultdict(set)
    for stop in filter(None, reference):
        for leaf, value in stop.values.items():
            seen[stop.function, stop.line, leaf].add(value)
    lines = {(stop.function, stop.line) for stop in filter(None, reference)}
    for stop in filter(None, optimised):
        totals["unaligned_stops"] += (stop.function, stop.line) not in lines
        for leaf, value in stop.values.items():
            if expected := seen.get((stop.function, stop.line, leaf)):
                yield stop, leaf, value, expected


def pair_calls(reference: list[Stop], optimised: list[Stop], totals: Totals) -> Iterator[Pair]:
    if [stop.callee for stop in reference] != [stop.callee for stop in optimised]:
        raise Skip("the two builds make different calls")
    for ref, stop in zip(reference, optimised, strict=True):
        if (ref.function, ref.line) != (stop.function, stop.line):  # tail or merged call
            totals["unaligned_stops"] += 1
            continue
        for leaf, value in stop.values.items():
            if leaf in ref.values:
                yield stop, leaf, value, {ref.values[leaf]}


def check(debugger: Any, source: str, stem: str, args: Namespace, totals: Totals) -> None:
    began = time.monotonic()
    ref_exe, opt_exe, stubs = build(source, stem, args)
    totals["build_wall_s"] += time.monotonic() - began
    reference = trace(debugger, ref_exe, source, stubs, args, args.filter_uninit)
    optimised = trace(debugger, opt_exe, source, stubs, args, False)
    pair, alarms = pair_calls if args.mode == "calls" else pair_lines, set()
    for stop, leaf, value, expected in pair(reference, optimised, totals):
        totals["values_compared"] += 1
        if value in expected:
            continue
        totals["mismatches"] += 1
        variable, member = leaf.split(":", 1)
        if (stop.function, stop.line, variable) not in alarms:
            alarms.add((stop.function, stop.line, variable))
            if args.verbose:
                print(
                    f"ALARM {source}:{stop.line} {stop.function} {variable.split('@')[0]}{member}"
                    f" shown={value} O0={','.join(sorted(expected)[:8])}",
                    file=sys.stderr,
                )
    totals.update(programs=1, stops=len(reference) + len(optimised), alarms=len(alarms))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", metavar="FILE.c")
    parser.add_argument("--mode", choices=("step", "calls"), required=True)
    parser.add_argument("--cc", default=f"{BIN}/clang", help="compiler under test")
    parser.add_argument("--opt", default="-O2")
    parser.add_argument("--cflags", default="")
    parser.add_argument(
        "--filter-uninit",
        action="store_true",
        help="ignore -O0 values not yet declared or still holding the 0xAA fill",
    )
    parser.add_argument("--max-stops", type=int, default=20000, help="per executable")
    parser.add_argument("--timeout", type=float, default=60, help="seconds per executable")
    parser.add_argument("-v", "--verbose", action="store_true")
    args = parser.parse_args()

    debugger = lldb.SBDebugger.Create()
    debugger.SetAsync(False)
    for setting in (
        "symbols.enable-external-lookup false",
        "target.preload-symbols false",
        "plugin.jit-loader.gdb.enable off",
    ):
        debugger.HandleCommand(f"settings set {setting}")
    totals = collections.Counter(
        dict.fromkeys(
            (
                "programs",
                "skipped",
                "stops",
                "unaligned_stops",
                "values_compared",
                "mismatches",
                "alarms",
                "build_wall_s",
            ),
            0,
        )
    )
    with tempfile.TemporaryDirectory(prefix="lldb_baseline.") as work:
        for index, source in enumerate(args.files):
            try:
                check(debugger, source, f"{work}/p{index}", args, totals)
            except Skip as why:
                totals["skipped"] += 1
                print(f"SKIP {source}: {why}", file=sys.stderr)
    lldb.SBDebugger.Destroy(debugger)

    wall = time.monotonic() - START
    usage = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    cpu = sum(u.ru_utime + u.ru_stime for u in usage)
    summary = {"mode": args.mode, "opt": args.opt, **totals, "wall_s": wall, "cpu_s": cpu}
    for unit, count in (("programs", totals["programs"]), ("values", totals["values_compared"])):
        summary[f"{unit}_per_wall_s"] = count / wall
        summary[f"{unit}_per_cpu_s"] = count / cpu
    print(json.dumps({k: round(v, 3) if isinstance(v, float) else v for k, v in summary.items()}))
    return 1 if totals["skipped"] else 0


if __name__ == "__main__":
    sys.exit(main())
