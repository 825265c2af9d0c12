# The base header keeps each Clang's public macros, values and feature claims.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, version_of
from probe import macros_of_each, opencl, run_on_each
from toolchain import ALL_CLANGS, GPU_TRIPLES, HEADERS, cc1, languages, stock_headers

SCALARS = ["int", "uint", "long", "ulong", "float", "void *"]
USES = {
    "kernel_exec": "kernel_exec(4, int) void a(void) {}",
    "__kernel_exec": "__kernel_exec(8, float4) void b(void) {}",
}


def may_add(name, language):
    """Where stock is wrong; docs/differences.md lists the same."""
    if language == "CL3.1" and name.startswith("__opencl_c_integer_dot_product"):
        return True
    if language == "CL3.1" and "3.1" in FEATURES[name]["requiredIn"]:
        return True
    return version_of(language) in FEATURES[name]["coreIn"]


def use(name):
    if name.startswith("as_"):
        return f"{name[3:]} {name}_({name[3:]} v) {{ return {name}(v); }}"
    return USES.get(name, f"void {name}_(void) {{ take({name}); }}")


def evaluate(command, includes, names, defined):
    """IR that shows each macro's type, by overloading, and its value, after each include."""
    types = (
        SCALARS + ["double"] * ("cl_khr_fp64" in defined) + ["half"] * ("cl_khr_fp16" in defined)
    )
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    source += "".join(f"__attribute__((overloadable)) void take({t});\n" for t in types)
    source += "\n".join(map(use, names))
    command = [*command, "-O0", "-emit-llvm"]
    modules = run_on_each(command, [line + source for line in includes], r"^; ModuleID.*\n.*")
    return [module.splitlines() for module in modules]


def same_macros(version, triple, language):
    command = [*cc1(version, None), *opencl(triple, language), "-fdeclare-opencl-builtins", "-w"]
    includes = [f'#include "{f}/opencl-c-base.h"\n' for f in (HEADERS, stock_headers(version))]
    ours, stock = macros_of_each(command, includes)
    require_none("lost", stock.keys() - ours.keys())
    claimed = (ours.keys() - stock.keys()) & FEATURES.keys()
    require_none("claimed", (name for name in claimed if not may_add(name, language)))

    respelled = [n for n in stock if ours[n].replace(" ", "") != stock[n].replace(" ", "")]
    # Recent Clangs crash on these two for SPIR, whichever header defines them.
    for name in {"CLK_NULL_EVENT", "CLK_NULL_RESERVE_ID"} & stock.keys():
        assert re.sub("[ ()]", "", ours[name]) == re.sub("[ ()]", "", stock[name])
        respelled.remove(name)
    ours_ir, stock_ir = evaluate(command, includes, respelled, stock)
    require_none(
        "changed", (f"{a} != {b}" for a, b in zip(ours_ir, stock_ir, strict=True) if a != b)
    )


TRIPLES = [*GPU_TRIPLES, "spir", "spirv64", "x86_64-linux-gnu"]
check_all(same_macros, ((v, t, s) for v in ALL_CLANGS for t in TRIPLES for s in languages(v)))
