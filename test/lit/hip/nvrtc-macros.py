# We predefine NVRTC's public macros, with its values, and only those others that the manual lists.
# RUN: %python %s
import fnmatch
import re

from checks import check_all, require_none
from toolchain import CUDA, NVRTC, ROOT, driver, need, nvrtc_flags, run
from vendors import nvrtc, remembered
from wrappers import device_compile

need(CUDA, NVRTC)
# Those that tell the compiler, its options and the processor. They stand for numbers.
TELLING = (
    r"__CUDA\w*|__NV_BUILTIN\w*|__NVCC\w*|__USE_FAST_MATH__|CUDA(RT)?_VERSION|NV_TARGET_\w*INTEGER"
)
NO_NUMBERS = r"\w*_H__|__CUDACC_VER__|__CUDART_API_PT..|__CUDA_HAS_\w*|__CUDA_ARCH_HAS_FEATURE__"
QUESTIONS = [
    f"__CUDA_HAS_ARCH{kind}_SPECIFIC({sm})"
    for kind in ("", "_FAMILY")
    for sm in (90, 100, 101, 103, 120)
]


def macros(command):
    return set(re.findall(r"^#define (\w+)", run([*command, "-E", "-dM", "-"]), re.MULTILINE))


def candidates():
    """What NVRTC's library or CUDA's headers could have it define."""
    files = [NVRTC, *(CUDA / "include").glob("crt/*.h"), *(CUDA / "include").glob("cuda_*.h")]
    files += [CUDA / "include/cuda.h", CUDA / "include/nv/detail/__target_macros"]
    pattern = rb"(?:-D|define |ifdef |defined ?\()(_*(?:CUDA|NV|USE_FAST)\w+)"
    found = {name.decode() for file in files for name in re.findall(pattern, file.read_bytes())}
    return found | {f"__CUDA_ARCH_FEAT_SM{sm}_ALL" for sm in (90, 100, 103, 110, 120, 121)}


def probe(defined, valued=()):
    """A source whose PTX shows which of the first are macros, and the values of the second."""
    lines = [f"#ifdef {name}\n__device__ int is_{name} = 1;\n#endif\n" for name in defined]
    for number, text in enumerate(valued):
        lines.append(
            f"#ifdef {text.split('(')[0]}\n__device__ int of{number} = 1 + {text};\n#endif\n"
        )
    return "".join(lines)


def defined_by_nvrtc(names):
    return set(re.findall(r" is_(\w+) =", remembered(nvrtc, probe(sorted(names))).code.decode()))


def listed():
    text = (ROOT / "docs/nvrtc.md").read_text()
    table = re.search(r"^\| beyond NVRTC's.*?\n\n", text, re.MULTILINE | re.DOTALL)[0]
    return re.findall(r"`([^`]+)`", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))


OURS = macros(device_compile(22, "sm_90"))
CLANGS = macros(
    [*driver(22), "-xcuda", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-O3", "-std=c++17"]
)
NUMBERS = [
    *sorted(
        name
        for name in candidates() | (OURS - CLANGS)
        if re.fullmatch(TELLING, name) and not re.fullmatch(NO_NUMBERS, name)
    ),
    *QUESTIONS,
]


def values(ptx):
    return {NUMBERS[int(n)]: int(value) - 1 for n, value in re.findall(r" of(\d+) = (\d+)", ptx)}


def has_their_values(version, processor, *options):
    source = probe([], NUMBERS)
    theirs = values(remembered(nvrtc, source, options, processor).code.decode())
    command = [*device_compile(version, processor), *nvrtc_flags(f"-arch={processor}", *options)]
    mine = values(run([*command, "-S", "-o", "-", "-"], source))
    assert len(theirs) > 20
    names = (name for name in NUMBERS if mine.get(name) != theirs.get(name))
    require_none("differ", (f"{n}: {mine.get(n)}, not {theirs.get(n)};" for n in names))


beyond = OURS - CLANGS - defined_by_nvrtc(OURS - CLANGS)
patterns = listed()
require_none(
    "are not NVRTC's", (n for n in beyond if not any(fnmatch.fnmatchcase(n, p) for p in patterns))
)
require_none(
    "are listed for nothing", (p for p in patterns if not fnmatch.filter(beyond | CLANGS, p))
)

PROCESSORS = {
    19: "75 90 90a",
    20: "100a 120",
    22: "86 90a 103a 110a 120a",
    23: "90a 100f 103f 120a",
}
OPTIONS = ["--use_fast_math", "--ftz=true", "--prec-div=false", "--prec-sqrt=false", "-dc", "-ewp"]
OPTIONS += ["-G", "-minimal", "-device-int128", "-builtin-move-forward=false"]
check_all(
    has_their_values,
    [
        *((version, f"sm_{n}") for version, numbers in PROCESSORS.items() for n in numbers.split()),
        *((22, "sm_90", option) for option in OPTIONS),
    ],
)
