# On each PoCL, in each language version, the text that the layer puts before a source
# leaves the same functions, with the same attributes, and the same macros as PoCL's own header.
# RUN: %python %s
import json
import re
import shlex
from pathlib import Path

from checks import check_all, require_none
from probe import declared, macros
from running import POCL_3, POCL_7, host, start
from toolchain import HEADERS, POCL, clang, run

PRELUDE = ["pocl_types.h", "_builtin_renames.h", "opencl-c-base.h", "opencl-c.h", "_kernel.h"]
# The specification has these from 1.2 on. A program that calls one is built again.
READ_WITHOUT_SAMPLER = r"_Z\d+_cl_read_image(f|i|ui|h)\d+ocl_image\w+?_ro(i|Dv\d_i)$"
WRITE_TO_READ_ONLY_IMAGE = r"_Z\d+\w*intel_sub_group_block_write_ui\d*14ocl_image2d_ro"


def as_pocl_compiles(runtime, include, languages):
    """The layer's text for a source that names everything, and Clang's options."""
    headers = (include / "opencl-c.h").read_text() + (HEADERS / "opencl-c.h").read_text()
    words = " ".join(sorted(set(re.findall(r"\b[a-z]\w+", headers))))
    source = f"#if 0\n{words}\n#endif\nkernel void k() {{}}"
    jobs = [{"source": source, "options": [f"-cl-std={name}", "-Werror"]} for name in languages]
    cache = Path(runtime.name)
    debug = {"POCL_DEBUG": "llvm", "POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES": "1"}
    done = start(runtime, host(runtime), True, cache, json.dumps(jobs), **debug)
    assert done.verdicts == ["sliced"] * len(jobs), done.verdicts
    options = re.findall(r"all build options: (.*)", done.errors)
    return next(cache.glob("pocl/tempfile*.cl")), [shlex.split(line) for line in options]


def same_declarations(runtime, include, version, languages):
    sliced, option_lists = as_pocl_compiles(runtime, include, languages)
    for language, options in zip(languages, option_lists, strict=True):
        options.remove("-D_OPENCL_H_")
        options.remove("-Werror")
        stock = [clang(version), "-cc1", *options, "-w", "-fblocks"]
        stock += [word for name in PRELUDE for word in ("-include", include / name)]
        ours = [*stock, "-D_OPENCL_H_", "-include", sliced]
        run([*ours, "-fsyntax-only", "-"])

        require_none(f"macros in {language}", macros(stock).items() ^ macros(ours).items())
        expected, found = declared(stock), declared(ours)
        assert len(expected) > 5000
        found.pop("k", None)
        require_none(f"added in {language}", found.keys() - expected.keys())
        left_out = [WRITE_TO_READ_ONLY_IMAGE] + [READ_WITHOUT_SAMPLER] * (language == "CL1.1")
        lost = expected.keys() - found.keys()
        require_none(f"lost in {language}", (s for s in lost if not re.match("|".join(left_out), s)))
        require_none(f"changed in {language}", (f for s, f in found.items() if f != expected[s]))


LANGUAGES = ["CL1.1", "CL1.2", "CL3.0"]
check_all(
    same_declarations,
    [
        (POCL_3, Path("/usr/share/pocl/include"), 15, LANGUAGES),
        (POCL_7, POCL / "share/pocl/include", 19, LANGUAGES),
    ],
)
