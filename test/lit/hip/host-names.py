# No word of our headers is a macro that Clang predefines for a host, as __weak is for Apple's.
# RUN: %python %s
import re

from checks import check_all, require_none
from toolchain import CUDA_FLAGS, HEADERS, HIP_CONFIG, clang, run

HOSTS = ["arm64-apple-macosx14", "x86_64-pc-windows-msvc", "x86_64-w64-mingw32"]
OTHERS = ["aarch64-linux-android", "powerpc64le-linux", "riscv64-linux-gnu", "x86_64-freebsd"]
OTHERS += ["x86_64-pc-cygwin", "x86_64-pc-solaris", "s390x-linux-gnu", "loongarch64-linux-gnu"]
PARTS = [HEADERS / "devhdr_hip.h", *sorted(HEADERS.glob("devhdr/*.h"))]
CODE = re.sub(r'//.*|"[^"\n]*"', "", "".join(part.read_text() for part in PARTS))
# Those that start with a capital, or end in underscores too, are Clang's own and named on purpose.
WORDS = set(re.findall(r"\b(?:_*[a-z]\w*[^\W_]|[a-z])\b", CODE)) - {"__cplusplus", "__declspec"}
WORDS -= set(re.findall(r"^#undef (__\w+)", CODE, re.MULTILINE))
SOURCE = "".join(
    f"#include <{name}>\n"
    for name in ("cuda_fp16.h", "cuda_bf16.h", "cuComplex.h", "cooperative_groups/reduce.h")
)


def predefines_none(host):
    command = [clang(22), f"--target={host}", "-std=gnu++17", "-xc++", "-E", "-dM", "-"]
    predefined = re.findall(r"^#define (?!__cpp_)(\w+)", run(command), re.MULTILINE)
    require_none("are predefined", WORDS.intersection(predefined))


def parses(host, flags, side):
    run([clang(22), *flags, f"--target={host}", side, "-Werror", "-fsyntax-only", "-"], SOURCE)


check_all(predefines_none, ((host,) for host in HOSTS + OTHERS))
check_all(
    parses,
    (
        (host, flags, side)
        for host in HOSTS
        for flags in (CUDA_FLAGS, HIP_CONFIG)
        for side in ("--cuda-device-only", "--cuda-host-only")
    ),
)
# It predefines __trap, and has __vector as a keyword. Its own pass has no __bf16.
check_all(
    parses, (("powerpc64le-linux", f, "--cuda-device-only") for f in (CUDA_FLAGS, HIP_CONFIG))
)
