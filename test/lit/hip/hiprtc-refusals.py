# With -DDEVHDR_AS_HIPRTC, what hipRTC's own header refuses is refused: `devhdr run` builds again
# only what fails. Each case is one line, and no verdict on it is written here.
# RUN: %python %s
import itertools
import re
from collections import defaultdict
from pathlib import Path

import vendors
from checks import check_all
from oracle import compiling
from toolchain import HEADERS, attempt, driver, run

STATEMENTS = Path(__file__).with_name("Inputs") / "doubtful-statements.txt"
PRELUDE = """
namespace cg = cooperative_groups;
enum Enumeration { one = 1 };
enum class Scoped { one };
struct Plain { float x; };
struct LikeFloat { __device__ operator float() const; };
struct LikeMask { __device__ operator unsigned long long() const; };
struct LikeHalf { __device__ operator __half() const; };
struct LikeVector { __device__ operator float4() const; };
typedef float Native __attribute__((ext_vector_type(4)));
typedef decltype(threadIdx) ThreadIndex;
typedef decltype(blockDim) BlockSize;
template <class T> using Same = T;
template <class T> __host__ __device__ T &variable();
"""


def listed(text):
    return re.split(r",\s+", text)


NUMBERS = listed("""bool, char, unsigned short, char16_t, int, unsigned, long, long long,
    unsigned long long, __int128, _Float16, __bf16, float, double, long double, Enumeration,
    Scoped""")
CLASSES = listed("""__half, volatile __half, __half2, __half_raw, __half2_raw, hip_bfloat16, char2,
    int1, int3, uint3, float3, float4, volatile float4, dim3, ThreadIndex, BlockSize""")
STRANGERS = listed("Plain, LikeFloat, LikeMask, LikeHalf, LikeVector, Native")
POINTEES = listed("""void, bool, signed char, short, int, volatile int, long, long long, float,
    const float, volatile float, double, __half, __half2, float1, float3, float4, volatile float4,
    long2, ushort4, double4, Plain""")
ARGUMENTS = [*NUMBERS, *CLASSES, *STRANGERS, *(f"{type} *" for type in POINTEES)]
GROUPS = listed("""thread_group, thread_block, grid_group, multi_grid_group, tiled_group,
    coalesced_group, thread_block_tile<8>, thread_block_tile<8,cg::thread_block>""")
GROUPS = [f"cg::{name}" for name in GROUPS]

ARITHMETIC = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"]
COMPARISONS = ["==", "!=", "<", ">="]
CONVERSIONS = ["a = b", "A(b)", "A{b, b}", "A(b, b, b)", "[](A) {}(b)", "true ? a : b"]
BINARY = [f"a {symbol} b" for symbol in ("+", "*", "%", "<<", ">>", "==", "<", "+=", "*=", "|=")]
UNARY = ["+a", "-a", "~a", "!a", "++a", "a--", "a[0]", "a.x = a.y", "&a.x", "A()", "A(A(a))"]


class Hiprtc:
    """One release, with its own header and with ours, on the Clang that it has inside."""

    def __init__(self, release, processor):
        command = [*driver(19 if release == 6 else 22), "-xhip", f"--offload-arch={processor}"]
        command += ["--cuda-device-only", "-nogpuinc", "-nogpulib", "-std=c++17", "-fsyntax-only"]
        macros = [m for m in vendors.release_macros(release) if "WAVEFRONT" not in m]
        command += [*macros, *vendors.release_flags(release), "-w"]
        self.theirs = [*command, "-include", str(vendors.amd_header(release))]
        self.ours = [*command, "-isystem", str(HEADERS), "-include", "devhdr_hip.h"]
        self.ours += ["-DDEVHDR_AS_HIPRTC", "-DDEVHDR_RESERVE_NAMES"]


def taken(command, cases):
    """A case that has a body stands in a namespace of its own."""
    quiet = ["-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics", "-"]
    lines = {case.replace("@", str(n)) + "\n": case for n, case in enumerate(cases)}
    good = compiling(PRELUDE, list(lines), lambda text: attempt([*command, *quiet], text).stderr)
    return [case for line, case in lines.items() if line in good]


def declarations(command):
    """The kind, name and type of each that is in no class or function."""
    found, around = [], []
    for line in run([*command, "-Xclang", "-ast-dump", "-"]).splitlines():
        if not (match := re.match(r"([|` -]*)(\w+)Decl 0x.*?> (?:col|line):[\d:]+ (.*)", line)):
            continue
        depth = len(match[1]) // 2 - 1
        del around[depth:]
        flags = "(?:(?:used|referenced|constexpr|struct|union|class) )*"
        name, type = re.match(rf"{flags}(operator\S+|\w*)(?: '([^']*)')?", match[3]).groups()
        if len(around) < depth or name in ("implicit", "definition"):
            continue
        if match[2] in ("LinkageSpec", "Enum", "FunctionTemplate"):
            around.append(match[2])
        if name and "devhdr" not in name and match[2] != "LinkageSpec":
            in_template = "FunctionTemplate" in around[:depth]
            if match[2] == "Function" or not in_template:
                found.append(("Template" if in_template else match[2], name, type))
        if match[2] == "Namespace" and not name:
            around.append(match[2])
    return found


def overloads(command):
    found = defaultdict(set)
    for kind, name, type in declarations(command):
        if kind in ("Function", "Template") and not re.match("operator|__oc[km]l_", name):
            found[name].add((kind, type))
    return found


def parameters_of(type):
    inside = re.sub(r"\b(__)?T\d?\b|\b__[UV]\b", "float", re.findall(r"\(([^()]*)\)", type)[-1])
    inside = re.sub("MaskT|__devhdr_mask", "unsigned long long", inside)
    return [t for t in re.split(r", (?![^<]*>)", inside) if t not in ("", "void", "...")]


def function(body, specifier="__device__", before=""):
    return f"namespace n@ {{ {before} {specifier} void f() {{ {body}; }} }}"


def expression(form, a, b="int", *more):
    spelled = re.sub(r"\b[ab]\b", lambda name: f"variable<{name[0].upper()}>()", form)
    return function(f"using A = {a}; using B = {b}; (void)({spelled})", *more)


def calls(hiprtc):
    """Each overload, with one argument or all of another type. Of names that each header declares
    alike, one stands for all."""
    theirs, ours = overloads(hiprtc.theirs), overloads(hiprtc.ours)
    kinds = {(frozenset(theirs[name]), frozenset(ours[name])): name for name in ours}
    for (own, mine), name in kinds.items():
        if own == mine and all(kind == "Function" for kind, _ in own):
            continue
        usual = {len(p): p for p in (parameters_of(type) for _, type in sorted(own | mine))}
        for parameters, other in itertools.product(usual.values(), ARGUMENTS):
            lists = [[other] * len(parameters), [*parameters, other]]
            lists += [[*parameters[:n], other, *parameters[n + 1 :]] for n in range(2)]
            for types in lists:
                yield function(f"{name}({', '.join(f'variable<{t}>()' for t in types)})")


def exact_calls(hiprtc):
    """Each of our overloads as it is declared: from the device, from the host and as a constant."""
    for name, declared in overloads(hiprtc.ours).items():
        for _, type in declared:
            values = ", ".join(f"Same<{t}>{{}}" for t in parameters_of(type))
            call = f"{name}({', '.join(f'variable<{t}>()' for t in parameters_of(type))})"
            yield from (function(call), function(call, "__host__"))
            yield function(f"constexpr auto x = {name}({values})")


def expressions(_):
    operands = [*CLASSES, *STRANGERS, "int", "float", "_Float16", "__bf16", "__int128", "Scoped"]
    for form, a, b in itertools.product([*BINARY, *CONVERSIONS], operands, operands):
        if a in CLASSES or b in CLASSES:
            yield expression(form, a, b)
    for form, a in itertools.product([*BINARY, *CONVERSIONS, *UNARY], CLASSES):
        yield from (expression(form, a, a), expression(form, a, a, "__host__"))
        yield expression(form, a, "float", "__host__")
        constant = re.sub(r"\b[ab]\b", "A{}", form)
        yield function(f"using A = {a}; constexpr auto x = ({constant})")


def members(_):
    parts = [HEADERS / f"devhdr/{name}.h" for name in ("groups", "hip_bfloat16")]
    code = re.sub(r"//.*|#.*", "", "".join(part.read_text() for part in parts))
    words = {*re.findall(r"\b[a-z]\w+(?=\(| \{)", code), "data", "x", "w", "value_type"}
    words -= {"if", "for", "else", "operator", "sizeof", "decltype", "alignof", "return", "const"}
    words -= {"constexpr", "static_assert"}
    for a, word in itertools.product([*GROUPS, *CLASSES], sorted(words)):
        for form in f"a.{word}", f"a.{word}()", f"A::{word}()", f"a.{word}(1)", f"a.{word}(1, 1)":
            yield expression(form, a)


def groups(_):
    forms = [*CONVERSIONS, "A()", "A(1)", "cg::sync(a)", "cg::is_valid(a)", "cg::group_size(a)"]
    forms += [
        "cg::tiled_partition(a, 4)",
        "cg::tiled_partition<4>(a)",
        "cg::tiled_partition<16>(a)",
    ]
    forms += ["cg::binary_partition(a, true)", "b = cg::tiled_partition(a, 4)"]
    forms += ["b = cg::this_thread()", "[](B) {}(cg::tiled_partition<8>(a))"]
    for form, a, b in itertools.product(forms, GROUPS, GROUPS):
        yield expression(form, a, b if re.search(r"\b[bB]\b", form) else "int")
    moves = ["a.shfl(b, 0)", "a.shfl_up(b, 1)", "a.shfl_down(b, 1)", "a.shfl_xor(b, 1)"]
    moves += ["a.match_any(b)", "a.match_all(b, variable<int>())"]
    for form, a, b in itertools.product(moves, GROUPS[-3:-1], [*NUMBERS, *CLASSES, *STRANGERS]):
        yield expression(form, a, b)


def own_operators(_):
    """Those of helper_math.h and its kin."""
    for type in "float4", "int3", "__half", "__half2", "hip_bfloat16", "dim3":
        scalar = "int" if type == "int3" else "float"
        pairs = [(type, type), (type, scalar), (scalar, type)]
        for symbol, (a, b) in itertools.product([*ARITHMETIC, *COMPARISONS], pairs):
            for taking in f"{a}, {b}", f"const {a} &, const {b} &":
                own = f"__device__ int operator{symbol}({taking});"
                yield expression(f"a {symbol} b", a, b, "__device__", own)
            if symbol in ARITHMETIC:
                own = f"__device__ void operator{symbol}=({a} &, {b});"
                yield expression(f"a {symbol}= b", a, b, "__device__", own)
        for symbol, taking in itertools.product(["-", "~", "++"], [type, f"{type} &"]):
            own = f"__device__ int operator{symbol}({taking});"
            yield expression(f"{symbol}a", type, "int", "__device__", own)


def own_overloads(_):
    """A kernel's own function for a type is no help if trying hipRTC's is an error."""
    for name, count in ("sqrt", 1), ("min", 2), ("pow", 2), ("isless", 2), ("fma", 3):
        for type in [*NUMBERS, *CLASSES, *STRANGERS]:
            own = f"using ::{name}; __device__ int {name}({', '.join([f'{type} &'] * count)});"
            yield expression(f"{name}({', '.join('a' * count)})", type, "int", "__device__", own)


def own_definitions(hiprtc):
    for kind, name, type in declarations(hiprtc.theirs):
        if kind == "Function" and not name.startswith("operator"):
            result, parameters = re.match(r"(.*?)(\([^()]*\))", type).groups()
            yield f"__device__ {result} {name}{parameters} {{ __builtin_trap(); }}"
        elif kind == "Function":
            yield f"__device__ {type.replace('(', f'{name}(', 1)} {{ __builtin_trap(); }}"


def own_names(hiprtc):
    for name in {name for _, name, _ in declarations(hiprtc.theirs)}:
        if not name.startswith("operator"):
            yield f"template <int> struct {name} {{}};"


def traits(_):
    """An assertion of either answer."""
    names = ["is_integral", "is_floating_point", "is_arithmetic", "is_signed", "is_scalar"]
    names += ["is_trivial", "is_standard_layout"]
    types = [*NUMBERS, *CLASSES, "const int", "const float", "wchar_t", "void", "int *"]
    for space, name, type in itertools.product(["std", "__hip_internal"], names, types):
        yield from (f"static_assert({no}{space}::{name}<{type}>::value);" for no in ("", "!"))
    questions = ["sizeof(A) > 1", "__is_pod(A)", "__is_aggregate(A)", "__is_literal_type(A)"]
    for type, question, no in itertools.product(CLASSES, questions, ["", "!"]):
        yield function(f"using A = {type}; static_assert({no}({question}))")


def statements(_):
    lines = STATEMENTS.read_text().splitlines()
    return (function(line) for line in lines if line and not line.startswith("//"))


def refuses_no_less(kind, release, processor="gfx90a"):
    hiprtc = Hiprtc(release, processor)
    cases = sorted(set(globals()[kind](hiprtc)))
    ours = taken(hiprtc.ours, cases)
    both = set(taken(hiprtc.theirs, ours))
    assert len(both) < len(cases), "no case is refused"
    assert both or kind == "own_names", "no case is taken"
    more = [re.sub(r"namespace n@|void f\(\)", "", case) for case in ours if case not in both]
    assert not more, "\n".join([f"{len(more)} build with our header alone", *more[:15]])


KINDS = [calls, exact_calls, expressions, members, groups, own_operators, own_overloads]
KINDS += [own_definitions, own_names, traits, statements]
if __name__ == "__main__":
    RUNS = [(kind.__name__, release) for kind in KINDS for release in (6, 7)]
    # With 32 lanes a mask still has 64 bits.
    check_all(refuses_no_less, [*RUNS, ("statements", 6, "gfx1100"), ("statements", 7, "gfx1100")])
