# Each option of NVRTC is translated or refused by name, and the translation does what NVRTC does.
# RUN: %python %s
import re

from checks import check_all, require_none
from toolchain import CUDA, DEVHDR, HEADERS, attempt, driver, nvrtc_flags, run
from vendors import nvrtc, remembered
from wrappers import device_compile

# NVRTC 13.0's documented options, each with a value if it takes one.
TRANSLATED = """
--gpu-architecture=compute_90 --device-c --device-w --relocatable-device-code=true
--extensible-whole-program --device-debug --generate-line-info --dopt=on --Ofast-compile=max
--ptxas-options=-O2 --maxrregcount=32 --ftz=true --prec-sqrt=false --prec-div=false --fmad=false
--use_fast_math --extra-device-vectorization --modify-stack-limit=false --jump-table-density=50
--device-stack-protector=false --no-cache --frandom-seed=1 --define-macro=A --undefine-macro=A
--include-path=. --pre-include=own.h --no-source-include --std=c++11 --std=c++20
--builtin-move-forward=false --builtin-initializer-list=false --pch --create-pch=p --use-pch=p
--pch-dir=. --pch-verbose=true --pch-messages=false --instantiate-templates-in-pch=true
--disable-warnings --restrict --device-as-default-execution-space --device-int128
--optimization-info=inline --display-error-number --no-display-error-number --diag-suppress=177
--diag-warn=177 --brief-diagnostics=true --time=- --split-compile=2 --fdevice-syntax-only
--minimal --fdevice-time-trace=t --version-ident=true
"""
REFUSED = """
--dlink-time-opt --gen-opt-lto --optix-ir --device-float128 --device-stack-protector=true
--diag-error=177 --std=c++03 --ftz=maybe --restrict=1 -arch=sm_99 --no-such-option
"""

KERNEL = 'extern "C" __global__ void k(float *x) { x[0] = sqrtf(x[1]) / x[2] * x[3] + x[4]; }'
CALLS = "sin cos tan exp exp2 exp10 log log2 log10 tanh sqrt rsqrt"
NUMBERS = "".join(
    f'extern "C" __global__ void of{n}(float *x) {{ x[0] = {call}; }}\n'
    for n, call in enumerate(
        [
            *(f"{name}{f}(x[1])" for name in CALLS.split() for f in ("f", "")),
            *("powf(x[1], x[2])", "(sincosf(x[1], x + 2, x + 3), 0)", "x[1] / x[2]", "1 / x[1]"),
            *(
                "fdividef(x[1], x[2])",
                "__fdiv_rn(x[1], x[2])",
                "__fsqrt_rn(x[1])",
                "__frcp_rn(x[1])",
            ),
        ]
    )
)


def ours(version, options, source, *more):
    command = [*device_compile(version, "sm_90"), *nvrtc_flags(*options), "-w", *more]
    return run([*command, "-S", "-o", "-", "-"], source)


def is_refused(option):
    done = attempt([DEVHDR, "flags", "--nvrtc", "--", "-DFIRST", option])
    assert done.returncode == 1 and not done.stdout and f"'{option}'" in done.stderr, done.stderr


def is_taken(version, *options):
    assert ".entry k" in ours(version, options, KERNEL) or "--fdevice-syntax-only" in options


def chosen_instructions(ptx):
    """By kernel, the instructions that the options choose between."""
    kernels = re.findall(r"\.entry (\w+)(.*?)^}", ptx, re.DOTALL | re.MULTILINE)
    pattern = r"\b(?:sin|cos|ex2|lg2|tanh|r?sqrt|div|rcp)\.[a-z.]*f32"
    return {name: set(re.findall(pattern, body)) for name, body in kernels}


def computes_alike(version, *options):
    theirs = chosen_instructions(remembered(nvrtc, NUMBERS, options).code.decode())
    mine = chosen_instructions(ours(version, options, NUMBERS))
    assert len(theirs) == NUMBERS.count("\n")
    require_none(
        "differ", (f"{n}: {mine[n]}, not {theirs[n]}" for n in theirs if mine[n] != theirs[n])
    )


def needs_no_toolkit(version, processor):
    """The version of PTX suits the processor, as the assembler confirms."""
    command = [*driver(version), f"--config={HEADERS}/cuda.cfg", "--cuda-path=nowhere", "-nogpulib"]
    command += ["-Werror", *nvrtc_flags("-arch", f"compute_{processor}")]
    ptx = f"{version}-{processor}.ptx"
    run([*command, "-S", "-o", ptx, "-"], KERNEL)
    run([CUDA / "bin/ptxas", f"-arch=sm_{processor}", ptx, "-o", "/dev/null"])


def is_spelt_freely():
    forms = [
        ["-DA=b c"],
        ["-D", "A=b c"],
        ["-D A=b c"],
        ["-D=A=b c"],
        [" --define-macro=A=b c\r\n"],
    ]
    require_none("differ", (form for form in forms if nvrtc_flags(*form) != ["-DA=b c"]))
    assert nvrtc_flags("-DA", "-UA", "-DA=2") == ["-DA", "-UA", "-DA=2"]
    assert nvrtc_flags("-ftz=true", "--ftz", "false") == []
    assert "needs a value" in attempt([DEVHDR, "flags", "--nvrtc", "--", "-I"]).stderr
    assert attempt([DEVHDR, "flags", "--", "-DA"]).returncode == 2


def changes_the_language(option, source):
    assert not remembered(nvrtc, source).code and remembered(nvrtc, source, [option]).code
    ours(22, [option], source)


with open("own.h", "w") as own:
    own.write("#define OWN\n")
is_spelt_freely()
UNLIKE = "template <class T> T f(T); template <> __device__ int f(int x) { return x; }\n"
ours(22, ["-default-device", "-DDEVHDR_IGNORE_QUALIFIERS"], UNLIKE + KERNEL)
check_all(is_refused, ((option,) for option in REFUSED.split()))
# Those that become nothing need no compile.
EFFECTIVE = [option for option in TRANSLATED.split() if nvrtc_flags(option)]
check_all(is_taken, [*((22, option) for option in EFFECTIVE), (19, "-G", "-dopt=on", "-lineinfo")])
check_all(
    computes_alike,
    (
        (version, *options.split())
        for version in (19, 22, 23)
        for options in (
            "--ftz=true",
            "--use_fast_math",
            "--prec-div=false --prec-sqrt=false",
            "--prec-div=true --use_fast_math --ftz=false",
        )
    ),
)
check_all(
    needs_no_toolkit,
    [(19, "75"), (19, "90a"), (20, "100a"), (20, "120"), (22, "121"), (22, "110a"), (23, "103f")],
)
check_all(
    changes_the_language,
    [
        (
            "-default-device",
            "#include <cuda_bf16.h>\n#include <cooperative_groups.h>\n__device__ int count;\n"
            'extern "C" __device__ int printf(const char *, ...);\n'
            "int next() { __shared__ int s; s = __nv_bfloat16(1); return atomicAdd(&count, s); }\n"
            "__global__ void k(int *out) { *out = next(); }",
        ),
        (
            "-builtin-initializer-list=false",
            "namespace std { template <class T> class initializer_list { T *a; size_t n; }; }",
        ),
    ],
)
