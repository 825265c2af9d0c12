# Each name that hipRTC or NVRTC predefines is ours too, or docs/hip.md says why not.
# RUN: %python %s
import fnmatch
import re
from itertools import chain

import vendors
from checks import require_none
from left_out import EXCEPTIONS_FILE, PATTERNS, is_left_out
from toolchain import CUDA, CUDA_FLAGS, HIP_FLAGS, HIPRTC, NVRTC, attempt, driver, need, run

need(CUDA, HIPRTC, NVRTC)
# NVRTC stops after a hundred errors.
BATCH = 95
PREPROCESSOR_WORDS = {"defined", "__VA_ARGS__", "_Pragma", "and", "or", "not", "xor"}
NVIDIA_HEADERS = ("crt/*.h", "sm_*.h", "device_*.h", "vector_*.h", "*_indirect_functions.h")
NVIDIA_HEADERS += (
    "driver_types.h",
    "texture_types.h",
    "surface_types.h",
    "cuda_device_runtime_api.h",
)


def words_in(text):
    """The identifiers of a source, without its keywords."""
    code = re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', "", text, flags=re.S)
    words = sorted(set(re.findall(r"\b[A-Za-z_]\w+", code)) - PREPROCESSOR_WORDS)
    tests = "".join(f'#if __is_identifier({word})\n"{word}"\n#endif\n' for word in words)
    return re.findall(r'"(\w+)"', run([*driver(22), "-E", "-P", "-xc++", "-"], tests))


def known(names, errors_of):
    """Those that are macros or are declared at the top. Each stands on line 3n + 2."""
    source = "".join(f"#ifndef {n}\nnamespace of_{n} {{ using ::{n}; }}\n#endif\n" for n in names)
    lines = re.findall(r"(?:<stdin>:|kernel\.cu\()(\d+)[:)\d]+ error", errors_of(source))
    return set(names) - {names[(int(line) - 1) // 3] for line in lines}


def by_clang(flags):
    command = [*driver(22), *flags, "-w", "-ferror-limit=0", "-fno-spell-checking"]
    command += ["-fno-caret-diagnostics", "-fsyntax-only", "-"]
    return lambda source: attempt(command, source).stderr


def hiprtc_names():
    flags = [*HIP_FLAGS[: HIP_FLAGS.index("-isystem")], *vendors.with_amd_header()]
    return known(words_in(vendors.amd_header().read_text()), by_clang(flags))


def nvrtc_names():
    files = chain(*((CUDA / "include").glob(pattern) for pattern in NVIDIA_HEADERS))
    words = words_in("".join(file.read_text("latin-1") for file in files))
    batches = (words[start : start + BATCH] for start in range(0, len(words), BATCH))
    return {
        n for b in batches for n in known(b, lambda s: vendors.remembered(vendors.nvrtc, s).log)
    }


lacking, offered = set(), set()
for theirs, flags in (hiprtc_names(), HIP_FLAGS), (nvrtc_names(), CUDA_FLAGS):
    assert {"sinf", "atomicAdd", "float4", "tex2D"} <= theirs
    ours = known(sorted(theirs), by_clang(flags))
    lacking |= theirs - ours
    # The header declares what it calls of the device library. test/lit/libraries checks all of
    # that.
    offered |= {name for name in ours if not name.startswith(("__ocml_", "__ockl_"))}

require_none(
    "patterns match nothing lacking", (p for p in PATTERNS if not fnmatch.filter(lacking, p))
)
require_none("names are lacking with no reason given", (n for n in lacking if not is_left_out(n)))
require_none(f"names belong in {EXCEPTIONS_FILE}", filter(is_left_out, offered - lacking))
