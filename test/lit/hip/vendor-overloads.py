# Each function that a vendor declares takes the same arguments here, and gives the same type.
# The cases come from the vendors' headers, so an overload that we lose is missed.
# RUN: %python %s
import re

import vendors
from checks import check_all, require_none
from left_out import is_left_out
from oracle import compiling
from toolchain import CUDA, CUDA_FLAGS, HIP_FLAGS, NVRTC, attempt, driver, need, run

PRELUDE = """
template <class T> __device__ T &&any_of();
template <class A, class B> struct Same;
template <class A> struct Same<A, A> {};
"""
NVIDIA_PARTS = "".join(f"#include <{h}>\n" for h in ("cuda_fp16.h", "cuda_bf16.h", "cuComplex.h"))


def calls_of(command, source):
    """For each function at the top, a line that compiles if its own arguments give its own type."""
    tree = run([*command, "-w", "-fsyntax-only", "-Xclang", "-ast-dump", "-"], source)
    # Those in `extern "C"` are one level down.
    top = re.sub(r"^[|`]-(?!FunctionDecl|LinkageSpec).*\n([| ] .*\n)*", "", tree, flags=re.M)
    declaration = r"^(?:[| ] )?[|`]-FunctionDecl .*? (\w+) '([^'(]+)\(([^'()]*)\)"
    calls = {}
    for name, result, parameters in re.findall(declaration, top, re.M):
        types = [t for t in re.split(r", (?![^<]*>)", parameters) if t not in ("", "void", "...")]
        arguments = ", ".join(f"any_of<{spelling}>()" for spelling in types)
        check = f'static_assert(sizeof(Same<decltype({name}({arguments})), {result}>), "");\n'
        if not name.startswith("__builtin_"):
            calls[check] = name, f"{name}({parameters})"
    return calls


def by_clang(flags):
    command = [*driver(22), *flags, "-w", "-ferror-limit=0", "-fno-spell-checking"]
    return lambda source: attempt([*command, "-fsyntax-only", "-"], source).stderr


def we_take(calls, prelude, theirs, ours):
    wanted = [call for call, (name, _) in calls.items() if not is_left_out(name)]
    taken = compiling(prelude, wanted, theirs)
    assert len(taken) > 600, len(taken)
    lost = taken - compiling(prelude, sorted(taken), ours)
    require_none("overloads are lacking", (calls[call][1].replace(" ", "") for call in lost))


def as_hiprtc(release, wrong, *flags):
    """`wrong` finds the manual's bugs of hipRTC that change a type, or make the call an error,
    and the sanitizer's functions."""
    own = [*HIP_FLAGS[: HIP_FLAGS.index("-isystem")], *vendors.with_amd_header(release=release)]
    calls = calls_of([*driver(22), *own], "")
    calls = {call: of for call, of in calls.items() if not re.fullmatch(wrong, of[1])}
    ours = [*HIP_FLAGS, *vendors.release_flags(release), *flags]
    we_take(calls, PRELUDE, by_clang(own), by_clang(ours))


def as_nvrtc():
    need(CUDA, NVRTC)
    sdk = ["-x", "cuda", "--cuda-device-only", "--offload-arch=sm_90", f"--cuda-path={CUDA}"]
    calls = calls_of([*driver(22), *sdk, f"-I{CUDA}/include/cccl"], NVIDIA_PARTS)
    we_take(
        calls,
        NVIDIA_PARTS + PRELUDE,
        lambda source: vendors.remembered(vendors.nvrtc, source, ["-w"]).log,
        by_clang(CUDA_FLAGS),
    )


def compare(vendor, *arguments):
    vendor(*arguments)


check_all(
    compare,
    [
        (as_hiprtc, 6, r"__hadd\(int.*", "-Dint64_t=__hip_int64_t", "-Duint64_t=__hip_uint64_t"),
        (as_hiprtc, 6, r"__r?hadd\(int.*|__fns64.*", "-DDEVHDR_AS_HIPRTC"),
        (as_hiprtc, 7, r"__asan_.*"),
        (as_hiprtc, 7, r"__fns64.*|__asan_.*", "-DDEVHDR_AS_HIPRTC"),
        (as_nvrtc,),
    ],
)
