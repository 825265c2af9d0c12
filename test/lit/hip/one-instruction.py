# What NVRTC makes one PTX instruction of is the same instruction with us, and needs no libdevice.
# RUN: %python %s
import re

import launches
import oracle
from checks import check_all, require_none
from toolchain import nvrtc_flags, run
from vendors import nvrtc, remembered
from wrappers import device_compile, source

SCALARS = r"(float|double|int|unsigned int|unsigned|(unsigned )?long( long)?)"
CALLS = [
    s
    for s in launches.runnable("sm_90")
    if s.parameters
    and all(re.fullmatch(SCALARS, type) for type in (s.result, *s.parameters))
    and not launches.crosses_lanes(s)
    and not s.name.startswith("__v")
]
# What a kernel needs in order to find its arguments.
PLUMBING = r"ld\.|st\.|mov\.|cvta\.|ret|mad\.lo\.s32|mul\.wide\.u32|add\.s64"


def work(ptx):
    """By kernel, its other instructions."""
    kernels = re.findall(r"\.entry (\w+)(.*?)^}", ptx, re.DOTALL | re.MULTILINE)
    found = {name: re.findall(r"^\s+([a-z][\w.]+)\s", body, re.MULTILINE) for name, body in kernels}
    return {name: [i for i in all if not re.match(PLUMBING, i)] for name, all in found.items()}


def matches(version, *options):
    reference = oracle.of_nvidia(CALLS)
    theirs = work(remembered(nvrtc, reference.source, ["-w", *options]).code.decode())
    single = [s for s in reference.covered if len(theirs[s.kernel]) == 1]
    assert len(single) > 150
    command = [*device_compile(version, "sm_90", link=False), *nvrtc_flags("-arch=sm_90", *options)]
    ours = work(run([*command, "-S", "-o", "-", "-"], source(single)))
    require_none("need libdevice", (s for s in single if "call.uni" in ours[s.kernel]))

    def flushes(instructions):
        return any(".ftz" in each for each in instructions)

    # Only where a subnormal would show.
    rounding = [s for s in single if not re.match(r"cvt\.r[nz]i", theirs[s.kernel][0])]
    wrong = (s for s in rounding if flushes(ours[s.kernel]) != flushes(theirs[s.kernel]))
    require_none("flush differently", wrong)


check_all(matches, [(v, *o) for v in (19, 22, 23) for o in ([], ["--ftz=true"])])
