# An expression on the half, bfloat16 and vector classes has the type that it has with the vendor,
# by its mangled name, under each of the switches that projects pass.
# RUN: %python %s
import itertools
import re

from checks import check_all
from toolchain import LLVM_BIN, run
from vendors import amd_includes, hiprtc, hiprtc7, nvrtc, remembered
from wrappers import device_compile

PRELUDE = """
#ifdef __CUDA_ARCH__
#include <cuda_bf16.h>
#elif HIP_VERSION_MAJOR == 7
#include <hip/hip_fp8.h>
#endif
struct Refused {};
struct Wrapper { __device__ operator __half() const; };
struct Number { __device__ operator float() const; __device__ operator __half() const; };
template <class T> __device__ T &variable();
template <class T> __device__ T implicitly(T);
template <class...> __device__ void answers(int) {}
"""

# We may take more than the vendor, but not of these: kernels define their own, or test for them.
STRICT = ["a + b", "a * b", "a < b", "a == b", "a += b", "A(b)", "implicitly<A>(b)"]
BINARY = [
    *STRICT,
    "a = b",
    "true ? a : b",
    "__hsub(a, b)",
    "__hmul2(a, b)",
    "__hmax(a, b)",
    "fmaxf(a, b)",
    "A(b, b)",
]
UNARY = ["-a", "!a", "~a", "++a", "a--", "hsqrt(a)", "__half2float(a)", "__hisinf(a)", "__ldg(&a)"]
UNARY += ["sqrtf(a)", "sqrt(a)", "fabs(a)", "abs(a)", "isnan(a)", "atomicAdd(&a, a)", "a.x"]
UNARY += ["char(*)[sizeof(A)][alignof(A)][1 + __is_trivially_constructible(A)]"]
SCALARS = ["float", "double", "int", "unsigned char", "long", "bool"]
HALVES = ["__half", "volatile __half", "__half2", "__half_raw", "Wrapper", "Number"]

IN_HIP_7 = ["__hip_bfloat16", "__hip_bfloat162", "__bf16", "__hip_fp8_e4m3_fnuz"]
IN_HIP_7 += ["__hip_fp8x2_e5m2_fnuz", "__hip_fp8x4_e4m3_fnuz"]
VENDORS = {
    "gfx90a": (hiprtc, ["hip_bfloat16", "_Float16", "float4", "char2", "uint3", "double1"]),
    "gfx942": (hiprtc7, IN_HIP_7),
    "sm_90": (nvrtc, ["__nv_bfloat16", "__nv_bfloat162", "float4", "char2", "double4_32a"]),
}
SHUFFLES = {"gfx": "__shfl_xor(a, 1)", "sm_": "__shfl_xor_sync(~0u, a, 1)"}


def questions(processor):
    classes = HALVES + VENDORS[processor][1]
    for form in BINARY:
        for a, b in itertools.product(classes + SCALARS, repeat=2):
            if a in classes or b in classes:
                yield form, a, b
    for form, a in itertools.product(UNARY, classes):
        yield form, a, a
    for a in ["__half", "__half2"]:
        yield SHUFFLES[processor[:3]], a, a


def source(asked):
    forms = {form: n for n, form in enumerate(dict.fromkeys(form for form, _, _ in asked))}
    lines = [PRELUDE]
    for form, n in forms.items():
        spelled = re.sub(r"\b[ab]\b", lambda name: f"variable<{name[0].upper()}>()", form)
        result = spelled if form.startswith("char(*)") else f"decltype({spelled})"
        lines.append(f"template <class A, class B> __device__ auto ask{n}(int) -> {result};")
        lines.append(f"template <class A, class B> __device__ Refused ask{n}(...);")
    # The name of each function whose address is taken carries the answers for one form.
    lines.append("__global__ void k(void (**out)(int)) {")
    for form, group in itertools.groupby(asked, lambda question: question[0]):
        types = ", ".join(f"decltype(ask{forms[form]}<{a}, {b}>(0))" for _, a, b in group)
        lines.append(f"out[{forms[form]}] = answers<char[{forms[form] + 1}], {types}>;")
    return "\n".join([*lines, "}"])


def answers(code):
    names = "\n".join(set(re.findall(r"_Z7answersI\w+", code)))
    spelled = run([LLVM_BIN / "llvm-cxxfilt"], names)
    lists = re.findall(r"answers<char \[(\d+)\], (.*)>\(int\)", spelled)
    ordered = [types for _, types in sorted({(int(n), types) for n, types in lists})]
    return re.split(r", (?!\d)", ", ".join(ordered))


def agrees(version, processor, *switches):
    asked = list(questions(processor))
    options = ["-std=c++17", *(f"-D{switch}" for switch in switches)]
    vendor = VENDORS[processor][0]
    sdk = [f"-I{amd_includes(7)}"] if vendor is hiprtc7 else []
    theirs = remembered(vendor, source(asked), [*options, *sdk])
    assert theirs.code, theirs.log[:1000]
    command = [*device_compile(version, processor, link=False), "-include", "devhdr_hip.h", "-w"]
    command += ["-DHIP_VERSION_MAJOR=7"] * (vendor is hiprtc7)
    ours = run([*command, *options, "-S", "-emit-llvm", "-o", "-", "-"], source(asked))
    differences = [
        f"{form} with {a}, {b}: {got}, not {expected}"
        for (form, a, b), got, expected in zip(
            asked, answers(ours), answers(theirs.code.decode("latin-1")), strict=True
        )
        if got != expected and (expected != "Refused" or form in STRICT)
    ]
    assert not differences, "\n".join([f"{len(differences)} differ", *differences[:20]])


def switches(vendor, *names):
    return [f"__{vendor}_NO_{name}__" for name in names]


OPERATORS = ["HALF_OPERATORS", "HALF2_OPERATORS", "BFLOAT16_OPERATORS", "BFLOAT162_OPERATORS"]
CONVERSIONS = ["HALF_CONVERSIONS", "BFLOAT16_CONVERSIONS"]
check_all(
    agrees,
    [
        (19, "gfx90a"),
        (22, "gfx90a", *switches("HIP", "HALF_OPERATORS")),
        (23, "gfx90a", *switches("HIP", "HALF_CONVERSIONS")),
        (22, "gfx942", "DEVHDR_AS_HIPRTC"),
        (22, "sm_90"),
        (23, "sm_90", *switches("CUDA", *OPERATORS)),
        (19, "sm_90", *switches("CUDA", *CONVERSIONS)),
    ],
)
