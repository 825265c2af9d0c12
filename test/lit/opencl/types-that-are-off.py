# No macro promises a type that is off, or brings one into the IR.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, switch_all_on
from probe import macros, opencl
from toolchain import TABLE, cc1, devhdr_json, run

IMAGES = r"image|msaa|media_block|planar_yuv|_avc_"
# For each feature: its type in the IR, and what the specifications' names say has to go with it.
GONE = {
    "cl_khr_fp64": (r"\bdouble\b", r"fp64"),
    "cl_khr_fp16": (r"\bhalf\b", r"fp16|img_(mat|dot)"),
    "__opencl_c_int64": (r"\bi64\b", r"int64|_long|fp64_\w+_atomic"),
    "cl_khr_int64_extended_atomics": (None, r"fp64_\w+_atomic"),
    "__opencl_c_images": (None, IMAGES),
}
# These are no values.
OTHERS = {"__half", "CLK_NULL_EVENT", "CLK_NULL_RESERVE_ID", "NULL"}


def is_gone(version, language, name, by_override):
    command = [*cc1(version), *opencl("spir", language)]
    command += switch_all_on(command, language)
    switch = devhdr_json("flags", "--cc1", "--undef", name)
    command += switch if by_override else switch[1:]
    in_ir, promises = GONE[name]
    defined = macros([*command, *TABLE])
    require_none("still claimed", (n for n in defined.keys() & FEATURES if re.search(promises, n)))

    ours = defined.keys() - macros(command).keys() - OTHERS
    values = [n for n in ours if re.match(r" \S", defined[n]) and not n.startswith("atomic_")]
    assert len(values) > 100
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    source += "".join(
        f"int {n}_(float x, int i) {{ return x < {n} || i < {n}; }}\n" for n in values
    )
    ir = run([*command, *TABLE, "-w", "-O0", "-x", "cl", "-emit-llvm", "-o", "-", "-"], source)
    functions = re.findall(r"^define [^@]*@(\w+)_\((.*?)^}", ir, re.M | re.S)
    assert len(functions) == len(values)
    require_none("bring it in", (n for n, body in functions if in_ir and re.search(in_ir, body)))


check_all(
    is_gone,
    [
        *((version, "CL3.0", name, True) for version in (19, 22, 23) for name in GONE),
        *((22, "CL3.0", name, False) for name in GONE if name != "__opencl_c_int64"),
        (19, "CL1.2", "cl_khr_fp64", False),
        (22, "CL2.0", "__opencl_c_images", True),
        (23, "CL1.2", "__opencl_c_images", True),
    ],
)
