# Each mistake gets its place and cause, exit code 1, and no output.
# RUN: %python %s
import re
import resource
from pathlib import Path

from checks import check_all
from toolchain import DEVHDR, attempt

MISTAKES = {
    "def a : Extension<": "Unknown or reserved token|end of the file",
    "def a { int b = ; }": "Unknown or reserved token",
    'assert 0, "planted";': "planted",
    'def a { Feature f = !cast<Feature>("absent"); }': "absent",
    "def a { int b = !div(1, 0); }": "division by zero",
    "def a { int b = !cond(0 : 1); }": "does not have any true condition",
    'include "absent.td"': "could not find include file",
    'include "defs.td"': "include cycle",
    'def a : Extension<""> { let needs = [absent]; }': "absent",
    'def a : Extension<""> { let needs = [a]; }': "cyclic dependency",
    'def a : Extension<""> { let sameAs = a; }': "cyclic dependency",
    'def a : Extension<""> { let needs = ?; }': "needs",
    'def a : Extension<""> { let needs = [?]; }': "needs",
    'def a : Extension<"">; def a : Extension<"">;': "already exists",
    'def "a-b" : Extension<"">;': "not a valid identifier",
    'def : Extension<"">;': "needs a name",
    'def : Enumeration<"A{,}", 3>;': "duplicate name: 'A'",
    'def A : Constant<"1 /*">;': "swallow",
    'foreach t = [Int, UInt] in def : Builtins<["f"], t, [Float]>;': (
        r"duplicate name: 'f\(float\)'"
    ),
    'def : Builtins<["2x"], Int, []>;': "not a valid identifier",
    'def : Builtins<["while"], Int, []>;': "not a valid identifier",
    'def : Builtins<["float4"], Int, []>;': "not a valid identifier",
    'def : Builtins<["f"], LongLong, []>;': "bad type: OpenCL C has no 'long long'",
    'def : Builtins<["f{a,b"], Int, []>;': "not closed",
    'def : Builtins<["f' + "{a,b}" * 40 + '"], Int, []>;': "at most 10000 names",
    'def : Builtins<["f"], Vector<Int, 0>, []>;': "bad type: there is no vector of 0",
    'def : Builtins<["f"], Int, [Void]>;': "bad type",
    'def : Builtins<["f"], SameWidth<Int>, []>;': "bad type",
    'def : Builtins<["f"], Flot, []>;': "Flot",
    'def : Builtins<["f"], Int, []> { let attributes = [Cosnt]; }': "Cosnt",
    'def : Builtins<["f"], Int, []> { let when = Condition<>; }': "of no class",
    'def : Portable<"f", Int, [Int], "$1">;': r"'\$1' stands for nothing",
    'def : Code<"$Nmae"> { let textArguments = (with 1:$Name); }': "did you mean 'Name'",
    'def : Code<"$name"> { let textArguments = (with 1:$name); }': "starts with a capital",
    'def : Code<"$Name"> { let textArguments = (with Always:$Name); }': "a string, an integer or",
    'def : Portable<"f", Sampler, [], "0">;': "for OpenCL built-ins only",
    'def : Wrapper<"f", Int, [], [Alias<AMD, "__ocml_sin_f32">]>;': "bad type",
    'def : Wrapper<"f", Int, [], [Alias<AMD, "__ocml_sin_f23">]>;': "did you mean '__ocml_sin_f",
    'def : Wrapper<"f", Float, [Float], [Returns<AMD, "__ocml_cbrtt_f32($0)">]>;': (
        "mean '__ocml_cbrt_"
    ),
    'def : Wrapper<"f", Float, [Float], [Body<[NVPTX], "return 2 * __nv_sinff($0);">]>;': (
        "__nv_sinff"
    ),
    'def : Wrapper<"f", Float, [Float], [Alias<AMD, "__nv_sinf">]>;': "'__nv_sinf' on AMDGPU",
    'def : Portable<"f", Float, [Float], "__ocml_sin_f32($0)">;': "'__ocml_sin_f32' on NVPTX",
    'def : Wrapper<"f", Int, [Int], [Body<AllTargets, "$0 + 1; // return it">]>;': (
        "returns nothing"
    ),
    'def : Wrapper<"f", Int, [Int], [Body<AllTargets, "return;">]>;': "returns nothing",
    'def : Wrapper<"f", Int, [], []>;': "no lowering",
    'def : Wrapper<"f", Int, [], [Returns<[], "0">]>;': "no lowering",
    'def : Portable<"f", Int, [], "g()">; def : Portable<"g", Int, [], "f()">;': (
        "cyclic dependency"
    ),
    'def : Function<"f", Int, (ins Int:$a), [Returns<AMD, "$b">]>;': r"'\$b' stands for nothing",
    'def : Function<"f", Int, (ins Int:$a, Int:$a), [Returns<AMD, "$a">]>;': "two parameters",
    'def : Struct<"s", (ins GenFloat:$a)>;': "bad type",
    'def : Struct<"s", (ins 1:$a)>;': "bad type",
    'def : Struct<"s", (ins Int:$a)> { let alignment = 3; }': "power of two",
    'def : Enum<"e", []>;': "is empty",
    'def : Code<""> { let inNamespace = "a{"; }': "not a valid identifier",
    'def : Fragment<"absent.h", []>;': "could not find the fragment",
    'def : Header<"a/../../escape.h", "">;': "not a plain file name",
    'def : Header<"/escape.h", "">;': "not a plain file name",
    'def : Header<"../escape.h", "">;': "not a plain file name",
    "def p : Profile { let base = p; }": "cyclic dependency",
    "def p : Profile;": "needs a language",
    "def p : Profile { let base = minimal; let features = [__opencl_c_pipes]; }": (
        "has '__opencl_c_pipes' but not '__opencl_c_generic_address_space'"
    ),
    'def p : Profile { let base = minimal; let choices = [Choose<FP_ILOGBNAN, "7">]; }': (
        "cannot be '7'"
    ),
    "class R<int n> { int v = R<!add(n, 1)>.v; } def r : R<0>;": "recursive class",
    "foreach i = 0...2000000000 in def d#i;": "runaway loop",
    "foreach i = 0...9999 in foreach j = 0...9999 in foreach k = 0...9999 in if 0 then def;": (
        "runaway loop"
    ),
    "def a { int b = " + "!not(" * 200000: "overflowed the stack",
}


def is_refused(number, cause):
    folder = Path(str(number))
    folder.mkdir()
    source = list(MISTAKES)[number]
    (folder / "defs.td").write_text(f"// A mistake follows.\n{source}\n")
    option = "--profile" if source.startswith("def p ") else "--defs"
    done = attempt([DEVHDR, "generate", "-o", folder / "out", option, folder / "defs.td"])
    place = rf"^{folder}/defs.td(:\d+:\d+)?: error: "
    assert re.search(f"{place}.*({cause})", done.stderr, re.M), (
        f"{source[:80]}\n{done.stderr[:300]}"
    )
    assert done.returncode == 1 and not (folder / "out").exists(), source[:80]


# With a larger stack, deep nesting is only a syntax error.
resource.setrlimit(resource.RLIMIT_STACK, (8 << 20,) * 2)
check_all(is_refused, enumerate(MISTAKES.values()))

Path("shadowed.td").write_text(
    'def : Wrapper<"f", Int, [], [Returns<AllTargets, "1">, Returns<[NVPTX], "2">]>;'
)
shadowed = attempt([DEVHDR, "generate", "-o", "shadowed", "--defs", "shadowed.td"])
assert shadowed.returncode == 0
assert re.match(r"shadowed.td:1:1: warning: .*'f' can never be chosen", shadowed.stderr)
