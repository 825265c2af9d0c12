# The base header keeps each Clang's public macros and feature claims, and what each macro does.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, version_of
from probe import MODULE_START, macros_of_each, opencl, run_on_each
from toolchain import ALL_CLANGS, GPU_TRIPLES, HEADERS, cc1, languages, stock_headers

SCALARS = ["int", "uint", "long", "ulong", "float", "void *"]
HANDLES = {
    "CLK_NULL_EVENT": ("clk_event_t", "__opencl_c_device_enqueue"),
    "CLK_NULL_RESERVE_ID": ("reserve_id_t", "__opencl_c_pipes"),
}
# A macro may lose its parentheses, sign or width in one place and not in another.
PLACES = ["@", "sizeof @", "-@", "!@", "3 * @", "@ * 3", "3 - @", "@ < 3", "((float2)@).y"]
IN_DIRECTIVES = ["@ < 0", "-1 < @", "3 * @ * 3 & 0x1100000000", "@ >> 32", "@ % 7 == 3"]
OPERANDS = ["v", "v = w", "COMMA(v, w)", "*p++"]


def may_add(name, language):
    """What the language version makes core; docs/differences.md lists the same."""
    if language == "CL3.1" and name == "__opencl_c_integer_dot_product_input_4x8bit":
        return True
    if version_of(language) == "2.0" and name == "__opencl_c_images":
        return True
    return version_of(language) in FEATURES[name]["coreIn"] + FEATURES[name]["requiredIn"]


def use(name, stock, everywhere):
    if name.startswith("as_"):
        kind = name[3:]
        calls = "".join(f"*out++ = {name}({x});" for x in OPERANDS[: None if everywhere else 1])
        return f"void {name}_({kind} *out, {kind} *p, {kind} v, {kind} w) {{ {calls} }}"
    if name.endswith("kernel_exec"):
        return f"{name}(SIZE, float4) void {name}_(void) {{}}"
    if name in HANDLES:
        return f"void {name}_({HANDLES[name][0]} *out) {{ *out = {name}; }}"
    lines = [f"take({place});" for place in PLACES[: None if everywhere else 1]]
    if everywhere and not re.search(r"[.]|__builtin|as_float", stock[name]):
        lines += [f"#if {test}\ntake({n});\n#endif" for n, test in enumerate(IN_DIRECTIVES)]
    return "\n".join([f"void {name}_(void) {{", *lines, "}"]).replace("@", name)


def evaluate(command, includes, names, defined, everywhere):
    """IR that shows each macro's type, by overloading, and its value, after each include."""
    types = (
        SCALARS + ["double"] * ("cl_khr_fp64" in defined) + ["half"] * ("cl_khr_fp16" in defined)
    )
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    source += "".join(f"__attribute__((overloadable)) void take({t});\n" for t in types)
    source += """
        #define COMMA(a, b) a, b
        #ifdef __cplusplus
        template <int M, int N> constexpr int product() { return M * N; }
        #define SIZE product<2, 4>()
        #else
        #define SIZE 2 * 4
        #endif
    """
    source += "\n".join(use(name, defined, everywhere) for name in names)
    command = [*command, "-O0", "-emit-llvm"]
    modules = run_on_each(command, [line + source for line in includes], MODULE_START)
    # Clang 14 numbers a type that an earlier module has too.
    return [re.sub(r"(%opencl\.\w+)\.\d+", r"\1", module).splitlines() for module in modules]


def same_macros(version, triple, language, everywhere=False, more=()):
    command = [*cc1(version, None), *opencl(triple, language), "-fdeclare-opencl-builtins", "-w"]
    command += more
    includes = [f'#include "{f}/opencl-c-base.h"\n' for f in (HEADERS, stock_headers(version))]
    ours, stock = macros_of_each(command, includes)
    # docs/differences.md: the macros of its atomics go with the type.
    has_double = "cl_khr_fp64" in stock
    lost = {name for name in stock.keys() - ours.keys() if has_double or "_fp64_" not in name}
    require_none("lost", lost)
    stock = {name: text for name, text in stock.items() if has_double or name in ours}
    claimed = (ours.keys() - stock.keys()) & FEATURES.keys()
    require_none("claimed", (name for name in claimed if not may_add(name, language)))

    respelled = [n for n in stock if ours[n].replace(" ", "") != stock[n].replace(" ", "")]
    # docs/differences.md: stock's give no valid IR here, and test/lit/cases/null-event.cl has ours.
    if triple.startswith("spir") and version >= 17:
        respelled = [name for name in respelled if name not in HANDLES]
    # Clang has no such type without its feature.
    respelled = [name for name in respelled if name not in HANDLES or HANDLES[name][1] in ours]
    # test/lit/opencl/types-that-are-off.py has ours.
    if not has_double:
        respelled.remove("HUGE_VAL")
    ours_ir, stock_ir = evaluate(command, includes, respelled, stock, everywhere)
    require_none(
        "changed", (f"{a} != {b}" for a, b in zip(ours_ir, stock_ir, strict=True) if a != b)
    )


TRIPLES = [*GPU_TRIPLES, "spir", "spirv64", "x86_64-linux-gnu"]
check_all(same_macros, ((v, t, s) for v in ALL_CLANGS for t in TRIPLES for s in languages(v)))
check_all(
    same_macros,
    [
        (19, "spir64", "CL2.0", True),
        (22, "spir64", "CLC++2021", True),
        (22, "amdgcn-amd-amdhsa", "CL2.0", True),
        (23, "spir", "CL3.0", True, ["-cl-ext=-cl_khr_fp64,-__opencl_c_fp64"]),
    ],
)
