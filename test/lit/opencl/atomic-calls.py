# An atomic call reaches the overload for its object, whatever its operand, or is an error.
# RUN: %python %s
import re
import shlex
from itertools import product
from pathlib import Path

from checks import check_all, require_none
from probe import opencl
from toolchain import DEVHDR, EXTRA, FULL, TABLE, attempt, cc1, devhdr_json, run

FORMS = [("", ""), ("_explicit", ", 0"), ("_explicit", ", 0, 1")]
# How the Itanium ABI mangles what each object holds.
MANGLED = {"int": "i", "uint": "j", "long": "l", "ulong": "m"}
OPERANDS = ["char", "ushort", "int", "uint", "long", "ulong", "size_t", "bool"]
ENABLE_HALF = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"


def takes_any_operand(version, triple, language, path):
    calls = []
    for operation, (form, orders), space, held, operand in product(
        ["add", "sub", "or", "min"], FORMS, ["global", "local", ""], MANGLED, OPERANDS
    ):
        orders = orders.replace("0", "memory_order_relaxed").replace("1", "memory_scope_device")
        call = f"atomic_fetch_{operation}{form}(p, v{orders})"
        calls.append((f"({space} atomic_{held} *p, {operand} v) {{ {call}; }}", held))
    source = "".join(f"void f{n}{call}\n" for n, (call, _) in enumerate(calls))
    command = [*cc1(version), *opencl(triple, language), *path, "-Werror", "-O0", "-emit-llvm"]
    ir = run([*command, "-x", "cl", "-o", "-", "-"], source)
    reached = re.findall(r"call .*@_Z\d+atomic_fetch\w+?U7_Atomic(\w)", ir)
    wrong = (c for (c, held), got in zip(calls, reached, strict=True) if got != MANGLED[held])
    require_none("reach another type", wrong)


check_all(
    takes_any_operand,
    [
        (19, "spir64", "CL3.0", FULL),
        (22, "spir", "CL3.0", FULL),
        (23, "spir64", "CLC++2021", FULL),
        (22, "amdgcn-amd-amdhsa", "CL2.0", EXTRA),
        (19, "spir64", "CL3.0", EXTRA),
    ],
)


def calls_with_operands():
    for name, held, space in product(
        ["add", "sub", "xchg", "min", "max", "and", "or", "xor", "cmpxchg"],
        ["int", "unsigned", "long", "unsigned long"],
        ["global", "local"],
    ):
        for operand in "1", "1u", "1l", "1ul":
            operands = ", ".join([operand] * (2 if name == "cmpxchg" else 1))
            yield f"({space} {held} *p) {{ atom_{name}(p, {operands}); }}"
    for name, (form, orders), held, space, operand in product(
        ["fetch_add", "fetch_sub", "fetch_min", "fetch_max", "store", "exchange"],
        FORMS,
        ["float", "double", "half", "long"],
        ["global", "local", ""],
        ["1", "1.0f", "1.0"],
    ):
        yield f"({space} atomic_{held} *p) {{ atomic_{name}{form}(p, {operand}{orders}); }}"


CALLS = list(calls_with_operands())


def mixed_widths(command):
    """The calls that compile although their overload takes a pointer to another type."""
    source = ENABLE_HALF + "".join(f"void f{n}{call}\n" for n, call in enumerate(CALLS))
    quiet = ["-fno-caret-diagnostics", "-fno-spell-checking", "-fshow-overloads=best"]
    log = attempt([*command, *quiet, "-x", "cl", "-fsyntax-only", "-"], source).stderr
    assert "fatal error" not in log and re.search(r"^<stdin>:\d+:\d+: (error|warning)", log, re.M)
    mixed = set(re.findall(r"^<stdin>:(\d+):\d+: warning: incompatible pointer", log, re.M))
    refused = set(re.findall(r"^<stdin>:(\d+):\d+: error", log, re.M))
    return [CALLS[int(line) - 2] for line in mixed - refused]


def keeps_its_width(version, language, names, paths=(FULL, TABLE)):
    off = devhdr_json("flags", "--cc1", "--undef", names)
    for path in paths:
        command = [*cc1(version), *opencl("spir64", language), *off, *path]
        require_none(f"take another width with {path}", mixed_widths(command))


# The stock header shows that the check can fail.
assert mixed_widths([*cc1(19, None), *opencl("nvptx64", "CL1.2"), *TABLE])
check_all(
    keeps_its_width,
    [
        (19, "CL1.2", "cl_khr_int64_base_atomics,cl_khr_int64_extended_atomics"),
        (15, "CL1.0", "cl_khr_global_int32_base_atomics,cl_khr_local_int32_extended_atomics"),
        (19, "CL2.0", "cl_ext_float_atomics"),
        (21, "CL3.0", "cl_ext_float_atomics,__opencl_c_generic_address_space"),
        (19, "CL3.0", "__opencl_c_ext_fp32_local_atomic_add,cl_khr_int64_extended_atomics"),
        (19, "CL3.0", "__opencl_c_ext_fp64_global_atomic_min_max"),
        (19, "CL3.0", "__opencl_c_ext_fp16_local_atomic_load_store"),
        (19, "CL3.0", "__opencl_c_int64"),
    ],
)

Path("device.td").write_text(
    "def d : Profile { let base = minimal; let features = [cl_khr_fp16]; }"
)
run([DEVHDR, "generate", "--profile", "device.td", "-o", "device"])
FLAGS = shlex.split(run([DEVHDR, "flags", "--cc1", "--profile", "device.td"]))
require_none("with a profile", mixed_widths([*cc1(19, Path("device")), *FLAGS, *TABLE]))

# A kernel may bring its own overload for what is off.
OWN = """
    __attribute__((overloadable)) float atomic_fetch_add(volatile global atomic_float *, float);
    __attribute__((overloadable)) long atom_add(global long *, long);
    void f(global atomic_float *p, global long *q) { atomic_fetch_add(p, 1); atom_add(q, 1); }
"""
for language, path in product(["CL2.0", "CL3.0"], [FULL, EXTRA]):
    target = opencl("nvptx64", language)
    run([*cc1(19), *target, *path, "-Werror", "-x", "cl", "-fsyntax-only", "-"], OWN)

# Or a plain function of the name, beside the stand-in that hides the table's.
PLAIN = """
    float atomic_fetch_min(global float *p, float v) { return *p = fmin(*p, v); }
    void f(global float *p) { atomic_fetch_min(p, 1); }
"""
for version, language in product([14, 22], ["CL3.0", "CLC++2021"]):
    command = [*cc1(version), *opencl("spir64", language), *TABLE, "-D__undef_cl_ext_float_atomics"]
    run([*command, "-Wall", "-Werror", "-x", "cl", "-fsyntax-only", "-"], PLAIN)
