# On each PoCL, in each language version, the text that the layer puts before a source
# leaves the same functions, with the same attributes, and the same macros as PoCL's own header.
# RUN: %python %s
import json
import re
import tempfile
from pathlib import Path

from checks import check_all, require_none
from probe import declared, macros
from running import POCL_3, POCL_7, host, start
from toolchain import HEADERS, POCL, clang, need

PRELUDE = ["pocl_types.h", "_builtin_renames.h", "opencl-c-base.h", "opencl-c.h", "_kernel.h"]
# PoCL's headers differ on these, so the layer leaves their callers untouched.
IMAGES = r"image|block_(read|write)|_avc_"
NEVER_ENABLED = "Ua9enable_ifILi0EE"
BLOCK_WRITES = r"block_write_ui"
# Without these, the layer leaves out PoCL's second header too.
SUPPLEMENTED = r"intel_|dot|length|normalize"


def as_pocl_compiles(runtime, include, language, unnamed):
    """The layer's text for a source that names all but `unnamed`, PoCL's options, and ours."""
    headers = (include / "opencl-c.h").read_text() + (HEADERS / "opencl-c.h").read_text()
    words = {word for word in re.findall(r"\b[a-z]\w+", headers) if not re.search(unnamed, word)}
    job = {"options": [f"-cl-std={language}", "-Werror"]}
    job["source"] = f"#if __LINE__ == 0\n{' '.join(words)}\n#endif\n"
    # With a header it is only compiled, which spares loading PoCL's library.
    job["headers"] = {"unused.h": "\n"}
    cache = Path(tempfile.mkdtemp(dir="."))
    debug = {"POCL_LEAVE_KERNEL_COMPILER_TEMP_FILES": "1"}
    done = start(runtime, host(runtime), True, cache, json.dumps([job]), POCL_DEBUG="llvm", **debug)
    assert done.verdicts == ["sliced"], done.verdicts
    options = re.findall(r"all build options: (.*)", done.errors)[0]
    added = re.findall(r"\t(-D\S+)", options)
    options = re.sub(r"-D_OPENCL_H_[^ ]*", "", options).split()
    return next(cache.glob("pocl/tempfile*.cl")), options, added


def same_declarations(runtime, language, unnamed, *more):
    include, version = INSTALLED[runtime.name]
    need(include)
    sliced, options, added = as_pocl_compiles(runtime, include, language, unnamed)
    stock = [clang(version), "-cc1", *options, *more, "-w", "-fblocks"]
    stock += [word for name in PRELUDE for word in ("-include", include / name)]
    assert bool(added) == (unnamed == SUPPLEMENTED), added
    ours = [*stock, "-D_OPENCL_H_", *added, "-include", sliced]
    require_none("other macros", macros(stock).items() ^ macros(ours).items())

    expected, found = declared(stock), declared(ours)
    found = {symbol: f for symbol, f in found.items() if NEVER_ENABLED not in symbol}
    assert len(found) > 5000
    require_none("added or changed", (s for s in found if found[s] != expected.get(s)))
    require_none("lost", (s for s in expected.keys() - found.keys() if not re.search(unnamed, s)))


INSTALLED = {
    POCL_3.name: (Path("/usr/share/pocl/include"), 15),
    POCL_7.name: (POCL / "share/pocl/include", 19),
}
NOTHING = "^$"
# As on a processor for which PoCL has halves.
HALVES = ("-Dcl_khr_fp16=1", "-D__opencl_c_fp16=1", "-cl-ext=+cl_khr_fp16,+__opencl_c_fp16")
check_all(
    same_declarations,
    [
        (POCL_3, "CL1.1", IMAGES),
        *((POCL_3, language, NOTHING) for language in ("CL1.2", "CL3.0")),
        *((POCL_7, language, IMAGES) for language in ("CL1.1", "CL1.2")),
        (POCL_7, "CL3.0", BLOCK_WRITES),
        (POCL_7, "CL3.0", SUPPLEMENTED),
        (POCL_7, "CL3.0", BLOCK_WRITES, *HALVES),
    ],
)
