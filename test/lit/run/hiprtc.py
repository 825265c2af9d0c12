# In each hipRTC a build gives the same status, log, names and code with `devhdr run` as without.
# RUN: %python %s
import re
import tempfile
from pathlib import Path

from checks import check_all, require_none
from run_corpora import sdk
from running import HIPRTC_6, HIPRTC_7_2, build, code_of, seen_by_program
from toolchain import HEADERS
from vendors import amd_header

SLICED, WHOLE, AGAIN = "sliced", "on our whole header", "it failed on the slice"


def kernel(body, before="", **more):
    return {"source": f'{before}extern "C" __global__ void k(float *p) {{ {body} }}\n', **more}


def unless(condition):
    return f"#if !({condition})\n#error it does not hold\n#endif\n"


CASES = {
    "plain": (SLICED, kernel("p[threadIdx.x] = sinf(*p);")),
    "options": (
        SLICED,
        kernel("*p = ROOT(*p);", options=["-D", "ROOT=cbrtf", "-O1", "-Werror", "-Wall"]),
    ),
    "headers": (
        SLICED,
        kernel("*p = F(*p);", '#include "a/f.h"\n', headers={"a/f.h": "#define F erff"}),
    ),
    "names": (
        SLICED,
        {
            "source": "template <class T> __global__ void copy(T *p) { p[1] = p[0]; }",
            "names": ["copy<float4>", "&copy<__half>", "copy<hipFloatComplex>"],
        },
    ),
    "warning": (SLICED, kernel("int i = 1.5f; *p = __LINE__;", "\n\n#warning mine\n")),
    "same includes": (
        SLICED,
        kernel(
            "",
            unless('__has_include("hiprtc_runtime.h") && !__has_include(<cuda_runtime.h>)')
            + unless("!__has_include(<devhdr_hip.h>) && !__has_include(<hip/hip_fp8.h>)"),
        ),
    ),
    "same macros": (
        SLICED,
        kernel(
            "*p = HIP_PI_F;",
            unless("defined HIP_INCLUDE_HIP_HIP_RUNTIME_H && !defined INFINITY && !defined NAN")
            + "#define __forceinline__ inline __attribute__((always_inline))\n",
        ),
    ),
    "the SDK": (
        SLICED,
        kernel("*p = __half(*p);", "#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n"),
    ),
    "a note in the header": ("a warning quoted", kernel("", "#define __shared__ mine\n")),
    "deprecated": ("a warning quoted", kernel("atomicAddNoRet(p, 1);")),
    "error": (AGAIN, kernel("*p = sinf(p);", "\n")),
    "unlinked": (AGAIN, kernel("*p = absent();", "__device__ float absent();\n")),
    "a name that only hipRTC's header has": (AGAIN, kernel("", "int hipArray_t;\n")),
    "fast math": (SLICED, kernel("*p = sinf(*p) + logf(*p);", options=["-ffast-math"])),
    "an unused result": (SLICED, kernel("sin(*p); fabs(*p);")),
    "CUDA's function": (AGAIN, kernel("*p = __ldcg(p);")),
    "a stand-in header": (AGAIN, kernel("", "#include <cuda_fp16.h>\n")),
    "a macro that breaks hipRTC's header": (
        "the options define 'T'",
        kernel("", options=["-DT=1"]),
    ),
    "the same through -Wp": ("the options define 'T'", kernel("", options=["-Wp,-DT=1"])),
    "declared again": (
        SLICED,
        kernel(
            "*p = my::tanh(*p);",
            "struct __half;\nnamespace my { using ::acosh; using ::tanh; }\n#define NO __shfl\n",
        ),
    ),
    "a template declared as a struct": (AGAIN, kernel("", "struct HIP_vector_type;\n")),
    "large": (WHOLE, kernel("*p = __half(sinf(*p)) * __half(2);", f"/*{' ' * 2**20}*/\n")),
    "an include that is computed from our macro": (
        WHOLE,
        kernel(
            "*p = F(*p);",
            "#define S(x) #x\n#define Q(x) S(x)\n#include Q(HIP_VERSION_MAJOR)\n",
            headers={"6": "#define F erff", "7": "#define F erff"},
        ),
    ),
    "another preprocessor": ("'-fms-extensions' is", kernel("", options=["-fms-extensions"])),
    "C++11": ("our header needs C++14", kernel("", options=["-std=c++11"])),
    "debugging": ("with -g", kernel("", options=["-g"])),
    "no header": (
        "the program does without",
        {
            "source": "__attribute__((global)) void k() {}",
            "options": ["--hiprtc-no-builtin-header", "-nogpuinc"],
        },
    ),
}


def same_outcomes(runtime):
    jobs = [
        job | {"options": sdk(runtime)} if name == "the SDK" else job
        for name, (_, job) in CASES.items()
    ]
    cache = Path(runtime.name)
    stock, ours = build(runtime, jobs, False, cache / "stock"), build(runtime, jobs, True, cache)
    for (name, (verdict, _)), expected, found in zip(CASES.items(), stock, ours, strict=True):
        assert found["verdict"].startswith(verdict), (name, found["verdict"])
        assert seen_by_program(found) == seen_by_program(expected), (
            name,
            found["log"],
            expected["log"],
        )
        assert code_of(runtime, found) == code_of(runtime, expected), name
        assert verdict != SLICED or (found["status"] == 0 and all(found["names"])), (name, found)


def same_macros(runtime):
    """Each macro of either header is defined with `devhdr run` if and only if it is without."""
    headers = [amd_header(6 if runtime == HIPRTC_6 else 7), HEADERS / "devhdr_hip.h"]
    text = "".join(header.read_text() for header in [*headers, *HEADERS.glob("devhdr/*.h")])
    names = set(re.findall(r"# *define (?!(?:__)?(?:DEVHDR|devhdr))(\w+)", text))
    source = "".join(f"#ifdef {name}\n#warning {name}\n#endif\n" for name in sorted(names))
    job = kernel("", source, options=["-fno-caret-diagnostics"])
    (stock,), (ours,) = (build(runtime, [job], s, Path("macros")) for s in (False, True))
    assert ours["verdict"] == SLICED, ours["verdict"]
    expected, found = (set(re.findall(r"warning: (\w+)", o["log"])) for o in (stock, ours))
    assert len(expected) > 100
    require_none("lost", expected - found)
    require_none("added", found - expected)


def actions(runtime, jobs, **variables):
    """How many times comgr is given a source, and our verdicts."""
    kept = Path(tempfile.mkdtemp(dir=".")).resolve()
    variables |= {"AMD_COMGR_SAVE_TEMPS": "1", "TMPDIR": str(kept)}
    outcomes = build(runtime, jobs, True, kept, **variables)
    assert all(outcome["status"] == 0 for outcome in outcomes), outcomes
    return len(list(kept.glob("*/input/k.hip"))), [outcome["verdict"] for outcome in outcomes]


def passes_through(runtime):
    jobs = [kernel(f"*p = {n};") for n in range(3)]
    # The first stops at the slice's second line.
    old = "-U__clang_major__ -D__clang_major__=18"
    found = actions(runtime, jobs, HIPRTC_COMPILE_OPTIONS_APPEND=old)
    assert found == (4, ["its Clang is too old for our header"] * 3), found
    found = actions(runtime, jobs[:1], HIPRTC_COMPILE_OPTIONS_APPEND="--hip-version=6.9.0")
    assert found == (1, ["this release is not tested"]), found


def cache_hits_and_is_fresh(runtime):
    folder = Path("include")
    folder.mkdir()
    job = kernel("*p = F(*p);", "#include <f.h>\n", options=[f"-I{folder}"])
    codes, entries = [], []
    for function in "sinhf", "sinhf", "coshf":
        (folder / "f.h").write_text(f"#define F {function}\n")
        (found,) = build(runtime, [job], True, Path("cache"))
        assert found["verdict"] == SLICED, found
        codes.append(code_of(runtime, found))
        entries.append(len(list(Path("cache/comgr").iterdir())))
    assert codes[0] == codes[1] != codes[2] and 1 < entries[0] == entries[1] < entries[2], entries


check_all(cache_hits_and_is_fresh, [(HIPRTC_7_2,)])
for check in passes_through, same_macros, same_outcomes:
    check_all(check, [(HIPRTC_6,), (HIPRTC_7_2,)])
