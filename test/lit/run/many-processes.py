# Processes that fill one cache at once, with threads and children, each get their own kernels.
# RUN: %python %s
import json
import math
import sys
from pathlib import Path

from checks import check_all
from running import HIPRTC_7_2, POCL_3, POCL_7, start

CROWD = Path(__file__).with_name("Inputs") / "crowd.py"
BUILDS_EACH = 4


def answers(runtime, sliced, cache, processes):
    command = [sys.executable, CROWD, runtime.interface, runtime.library, str(processes)]
    done = start(runtime, command, sliced, Path(runtime.name, cache))
    assert done.verdicts == ["sliced"] * (sliced * processes * BUILDS_EACH), done.verdicts
    found = [tuple(json.loads(line)) for line in done.output.splitlines()]
    assert len(found) == processes * BUILDS_EACH, found
    return set(found)


def each_gets_its_own(runtime):
    if runtime.interface == "hiprtc":
        expected = answers(runtime, False, "stock", 2)
    else:
        builds = [("sinh", 1), ("sinh", 2), ("cosh", 1), ("cosh", 2), ("tanh", 1)]
        expected = {(name, n, round(getattr(math, name)(1) + n, 4)) for name, n in builds}
    assert len({result for *_, result in expected}) == len(expected) == 5, expected
    for state, processes in ("cold", 4), ("warm", 8):
        found = answers(runtime, True, "shared", processes)
        assert found == expected, (state, found ^ expected)


# hipRTC 6.3 has no cache.
check_all(each_gets_its_own, [(POCL_3,), (POCL_7,), (HIPRTC_7_2,)])
