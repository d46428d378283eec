#!/usr/bin/python3
"""GDB as a debugger for harness/debugger/Session.cpp. It starts GDB on this same file."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def leaves(value, offset):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_ARRAY:
        step = kind.target().sizeof * 8
        for index in range(kind.sizeof * 8 // step):
            yield from leaves(value[index], offset + index * step)
    elif kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        for field in kind.fields():
            for at, size, bits in leaves(value[field], offset + field.bitpos):
                yield at, field.bitsize or size, bits
    else:
        try:
            if kind.code == gdb.TYPE_CODE_FLT:
                packed = struct.pack("f" if kind.sizeof == 4 else "d", float(value))
                yield offset, kind.sizeof * 8, int.from_bytes(packed, "little")
            else:
                yield offset, kind.sizeof * 8, int(value)
        except gdb.error:
            pass


def read(frame, name, line):
    block = frame.block()
    while block and not (found := [s for s in block if (s.name, s.line) == (name, line)]):
        block = None if block.function else block.superblock
    try:
        bits = mask = 0
        for offset, size, part in leaves(found[0].value(frame), 0):
            mask |= (1 << size) - 1 << offset
            bits |= part % (1 << size) << offset
        return "/".join(n.to_bytes(found[0].type.sizeof, "little").hex() for n in (bits, mask))
    except (gdb.error, IndexError):
        return ""


def frames_at(stop):
    frames, frame = [], gdb.newest_frame()
    while frame:
        frames += [frame] * (frame.type() != gdb.TAILCALL_FRAME)
        frame = frame.older()
    for wanted in stop["frames"]:
        place = [f.name() == wanted["function"] and f.pc() == wanted["address"] + 1 for f in frames]
        if not any(place):
            yield {"index": 0, "values": []}
            continue
        *frames, frame = frames[: len(place) - place[::-1].index(True)]
        yield {"index": 0, "values": [read(frame, *key) for key in wanted["variables"]]}


def visit(request):
    program = request["executable"]
    gdb.execute(f"file {program}")
    gdb.execute(f"target remote {program}.socket" if request["qemu"] else "starti")
    for address in {stop["address"] for stop in request["stops"]}:
        gdb.Breakpoint(f"*{address}")
    visits = collections.Counter()
    for stop in request["stops"]:
        while visits[stop["address"]] < stop["visit"]:
            gdb.execute("continue")
            visits[gdb.newest_frame().pc()] += 1
        while gdb.newest_frame().pc() == stop["address"]:
            gdb.execute("stepi")
        # Inside the callee, the innermost frame is after its call like the others.
        for wanted in stop["frames"]:
            if wanted["address"] == stop["address"]:
                wanted["address"] = gdb.newest_frame().older().pc() - 1
        yield list(frames_at(stop))


if "gdb" in sys.modules:
    import collections
    import struct

    import gdb

    path = Path(os.environ["REQUEST"])
    path.write_text(json.dumps(list(visit(json.loads(path.read_text())))))
else:
    path = Path(sys.argv[1])
    request = json.loads(path.read_text())
    if request["qemu"]:
        program = request["executable"]
        subprocess.Popen(
            [request["qemu"], "-cpu", request["cpu"], "-g", f"{program}.socket", program]
        )
        while not Path(f"{program}.socket").exists():
            time.sleep(0.005)
    command = ["gdb-multiarch", "-nx", "-batch", "-x", __file__, "-ex", "kill"]
    subprocess.run(command, env={**os.environ, "REQUEST": str(path)}, stdout=subprocess.DEVNULL)
    print(path.read_text())
