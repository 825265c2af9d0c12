# A math call has the type that the vendor's compiler gives it, for each mix of argument types,
# and reaches the same function. The C++ library's headers change neither.
# RUN: %python %s
import itertools
import re

import vendors
from checks import check_all, require_none
from toolchain import CUDA_FLAGS, HIP_FLAGS, HIPRTC, NVRTC, driver, need, run

STANDARD = {
    1: """acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh exp exp2 expm1 log log2 log10
          log1p logb sqrt cbrt ceil floor trunc round rint nearbyint fabs abs erf erfc lgamma tgamma
          ilogb lrint llrint lround llround""",
    2: "atan2 copysign fdim fmax fmin fmod hypot nextafter remainder pow ldexp scalbn scalbln",
    3: "fma",
}
FURTHER = {
    1: """cospi sinpi exp10 rsqrt rcbrt erfcinv erfcx erfinv j0 j1 y0 y1 normcdf normcdfinv
          cyl_bessel_i0 cyl_bessel_i1 isfinite isinf isnan signbit isnormal""",
    2: "rhypot jn yn min max powi fdivide",
    3: "norm3d rnorm3d",
}
TYPES = {"f": "float", "d": "double", "i": "int", "u": "unsigned", "l": "long", "s": "short"}
TYPES |= {"L": "unsigned long", "q": "long long", "Q": "unsigned long long", "b": "bool"}
TYPES |= {"e": "Enumeration", "c": "LikeFloat"}
REFUSED = "?"
PRELUDE = (
    "enum Enumeration { one = 1 };\nstruct LikeFloat { __device__ operator float() const; };\n"
)

FLAGS = {"hiprtc": HIP_FLAGS, "nvrtc": CUDA_FLAGS}
LIBRARY = ("-include", "math.h", "-include", "stdlib.h", "-include", "complex")


def calls_of(*tables):
    """Each name, with the codes of its arguments' types."""
    for count, names in (pair for table in tables for pair in table.items()):
        for name in names.split():
            few = {1: TYPES, 2: "fdiusc", 3: "fdi"}[count]
            codes = TYPES if name in ("min", "max", "pow") else few
            yield from ((name, "".join(mix)) for mix in itertools.product(codes, repeat=count))


CALLS = list(calls_of(STANDARD, FURTHER))


def type_table():
    """A source whose output holds the code of each call's type."""
    source = f"{PRELUDE}template <class T> __device__ T some();\n"
    source += f"template <class T> struct Code {{ enum {{ of = '{REFUSED}' }}; }};\n"
    for code, name in TYPES.items():
        source += f"template <> struct Code<{name}> {{ enum {{ of = '{code}' }}; }};\n"
    for name in dict(CALLS):
        head = f"template <class... T> __device__ auto try_{name}"
        source += f"__device__ void {name}();\n{head}(...) -> Code<void>;\n"
        source += f"{head}(int) -> Code<decltype({name}(some<T>()...))>;\n"
    tries = (f"try_{name}<{', '.join(map(TYPES.get, codes))}>(0)" for name, codes in CALLS)
    codes = ",\n".join(f"decltype({attempt})::of" for attempt in tries)
    source += f"__device__ const char *table() {{ static const char t[] = {{'@', '@', {codes}}};"
    return source + " return t; }\n__global__ void k(const char **p) { *p = table(); }\n"


def read_table(output):
    if listed := re.search(r"\{(64, 64, [\d, ]+)\}", output):
        output = bytes(map(int, listed[1].split(","))).decode()
    return dict(zip(CALLS, re.search(rf"@@([\w?]{{{len(CALLS)}}})", output)[1], strict=True))


def vendor_types(vendor):
    """Of the calls that it takes."""
    need(NVRTC if vendor == "nvrtc" else HIPRTC)
    compiled = vendors.remembered(getattr(vendors, vendor), type_table())
    assert compiled.code, compiled.log
    types = read_table(compiled.code.decode("latin-1"))
    return {call: code for call, code in types.items() if code != REFUSED}


def to_ir(version, flags, source, before=(), after=()):
    command = [*driver(version), *before, *flags, *after, "-nogpulib", "-w", "-S", "-emit-llvm"]
    return run([*command, "-o-", "-"], source)


def same_types(vendor, version, before, after):
    theirs = vendor_types(vendor)
    assert len(theirs) > 700
    ours = read_table(to_ir(version, FLAGS[vendor], type_table(), before, after))
    wrong = (call for call, code in theirs.items() if ours[call] != code)
    require_none("types differ", (f"{n}({c}):{ours[n, c]}/{theirs[n, c]}" for n, c in wrong))


def callers(calls, scope=""):
    source = PRELUDE
    for name, codes in calls:
        parameters = ", ".join(f"{TYPES[code]} a{n}" for n, code in enumerate(codes))
        call = f"{scope}{name}({', '.join(f'a{n}' for n in range(len(codes)))})"
        source += f'extern "C" __device__ double call_{name}_{codes}({parameters}) '
        source += f"{{ return {call}; }}\n"
    return source


def callees(ir):
    """What each caller calls, once the wrappers are inlined."""
    bodies = re.findall(r"^define [^\n]*@(call_\w+)(.*?)^}", ir, re.M | re.S)
    return {
        name: set(re.findall(r"@((?:llvm\.|__ocml_|__nv_)[\w.]+)", body)) for name, body in bodies
    }


def as_in_ocml(function):
    """The library's function of the same name is that one intrinsic."""
    name, kind = re.fullmatch(r"(?:llvm\.|__ocml_)(\w+?)[._](f\d\d).*", function).groups()
    return {"maxnum": "fmax", "minnum": "fmin", "scalbn": "ldexp"}.get(name, name), kind


def same_callees_as_hiprtc():
    # hipRTC's jn and yn are wrong, and so is its scalbln.
    skipped = ("jn", "yn", "scalbln", "isfinite", "isinf", "isnan", "signbit", "isnormal")
    source = callers(call for call in vendor_types("hiprtc") if call[0] not in skipped)
    own = [*HIP_FLAGS[: HIP_FLAGS.index("-isystem")], *vendors.with_amd_header()]
    theirs, ours = (
        {
            name: {as_in_ocml(f) for f in functions if not re.match(r"llvm\.abs", f)}
            for name, functions in callees(to_ir(19, flags, source)).items()
        }
        for flags in ([*own, "-O0"], [*HIP_FLAGS, "-O0"])
    )
    assert theirs["call_pow_fi"] == {("pown", "f32")}
    require_none("callees differ", (name for name in theirs if theirs[name] != ours[name]))


def same_power_as_nvrtc():
    """The type settles the callee, but for pow, which has a short loop for an int."""
    calls = [call for call in vendor_types("nvrtc") if call[0] == "pow" and "c" not in call[1]]
    ptx = vendors.remembered(vendors.nvrtc, callers(calls), ["-rdc=true"]).code.decode()
    bodies = re.findall(r"\) (call_\w+)\([^;]*?\n\{(.*?)\n\}", ptx, re.S)
    theirs = {name: body.count(";") < 60 for name, body in bodies}
    assert theirs["call_pow_fi"] and not theirs["call_pow_ff"]
    ours = callees(to_ir(22, [*CUDA_FLAGS, "-O0"], callers(calls)))
    is_loop = {name: all("powi" in f for f in functions) for name, functions in ours.items()}
    require_none("callees differ", (name for name in theirs if theirs[name] != is_loop[name]))


def library_changes_no_callee(vendor, version):
    calls = [c for c in calls_of(STANDARD) if set(c[1]) <= {*"fdi"}]
    flags = [*FLAGS[vendor], "-O0"]
    alone = callees(to_ir(version, flags, callers(calls)))
    assert len(alone) == len(calls)
    for scope, order in itertools.product(("", "std::"), ({"before": LIBRARY}, {"after": LIBRARY})):
        beside = callees(to_ir(version, flags, callers(calls, scope), **order))
        require_none(f"{scope} {order} differ", (n for n in alone if alone[n] != beside[n]))


ORDERS = {19: ((), ()), 22: (LIBRARY, ()), 23: ((), LIBRARY)}
check_all(same_types, ((v, version, *ORDERS[version]) for v in FLAGS for version in ORDERS))
FLAGS["hiprtc7"] = (*HIP_FLAGS, "-DHIP_VERSION_MAJOR=7")
check_all(same_types, [("hiprtc7", 22, (), ())])
check_all(same_callees_as_hiprtc, [()])
check_all(same_power_as_nvrtc, [()])
check_all(library_changes_no_callee, [("hiprtc", 19), ("nvrtc", 23)])
