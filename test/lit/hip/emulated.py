# On a CPU model of AMDGPU, each call gives what it gives with hipRTC's own header.
# RUN: %python %s
import re
import shutil
from pathlib import Path

import launches
from checks import check_all
from compare import GFX90A, GFX1100, differences, file_differences
from emulator import Processor
from toolchain import HEADERS
from vendors import release_flags
from wrappers import batches

EVERY = launches.runnable(GFX90A.name)
ACROSS_LANES = list(filter(launches.crosses_lanes, EVERY))
GFX1100_WIDE = Processor("gfx1100", 64)
# The real hipRTC is a Clang 19.
RUNS = [(batch, GFX90A, 22) for batch in batches(EVERY, 400)]
RUNS += [(ACROSS_LANES, GFX1100, 19), (ACROSS_LANES, GFX1100_WIDE, 22)]
# What HIP 7 adds or changes.
NEWER = r"atomic(Min|Max|CAS)|__reduce_|__fns32|log[f2(]|exp10"
IN_7 = [s for s in launches.runnable(GFX90A.name, *release_flags(7)) if re.match(NEWER, str(s))]
RUNS += [([s for s in IN_7 if "half" not in str(s)], GFX90A, 22, HEADERS, 7)]
FILES = [(file, processor) for file in launches.KERNELS for processor in (GFX90A, GFX1100)]
CLASSES = [file for file in launches.KERNELS if file.stem in ("vectors", "groups")]
FILES += [(file, GFX90A, 22, 7) for file in CLASSES]
# With -DDEVHDR_AS_HIPRTC these are other classes.
FILES += [(file, *run, True) for file in CLASSES for run in ((GFX90A, 22, 6), (GFX1100, 22, 7))]


def calls_agree(run):
    found = list(differences(*RUNS[run]))
    assert not found, launches.summary(found)


def kernels_agree(*run):
    found = list(file_differences(*run))
    assert not found, launches.summary(found)


def notices_fault(name, right, wrong):
    headers = Path(shutil.copytree(HEADERS, name))
    header = headers / "devhdr_hip.h"
    header.write_text(header.read_text().replace(right, wrong))
    found = list(differences([s for s in EVERY if s.name == name], GFX90A, 22, headers))
    assert any("differ" in problem for problem in found), found


check_all(calls_agree, ((run,) for run in range(len(RUNS))))
check_all(kernels_agree, FILES)
check_all(
    notices_fault,
    [
        ("acoshf", '__asm__("__ocml_acosh_f32")', '__asm__("__ocml_asinh_f32")'),
        ("__shfl_xor", "__builtin_amdgcn_mbcnt_hi(~0u", "__builtin_amdgcn_mbcnt_hi(0u"),
    ],
)
