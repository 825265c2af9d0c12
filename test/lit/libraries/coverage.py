# `verify --profile` on real libraries lists just what Clang's syntax tree declares and llvm-nm
# lacks. Of a sample of built-ins, those that it lists fail to link, and the others link.
# RUN: %python %s
import json
import random
import re
import struct
from pathlib import Path

from checks import check_all, require_none
from pocl import Pocl
from probe import declared
from toolchain import (
    DEVHDR,
    FULL,
    LIBCLC,
    LLVM_BIN,
    POCL,
    ROCM_6_4,
    attempt,
    cc1,
    clang,
    devhdr_json,
    need,
    run,
)

POCL_LIBRARY = POCL / "share/pocl/kernel-x86_64-conda-linux-gnu-sse2.bc"
RENAMES = ["-include", POCL / "share/pocl/include/_builtin_renames.h"]

Path("rocm.td").write_text('def rocm : Libclc<"ROCm", "amdgcn-amd-amdhsa", "amdgcn", CL2_0>;')
Path("pocl.td").write_text(
    """def pocl : Profile { let base = minimal; let triple = "x86_64-conda-linux-gnu";
    let features = [cl_khr_fp64, __opencl_c_fp64, __opencl_c_generic_address_space,
      __opencl_c_subgroups, cl_khr_subgroup_ballot, cl_intel_subgroups]; }"""
)


def verify(library, profile, version, options=()):
    command = [DEVHDR, "verify", library, "--profile", profile, "--clang", clang(version)]
    done = attempt([*command, "--json", "--", *options])
    assert not done.stderr, done.stderr
    report = json.loads(done.stdout)
    assert done.returncode == bool(report["missing"]), done.returncode
    return report


def flags_for(profile, *options):
    return devhdr_json("flags", "--profile", profile, "--full-header", *options)


def kernel_calling(signature):
    """A kernel that makes the call with values that no optimiser can know."""
    result, name, parameters = re.fullmatch(r"(.*?) ?(\w+)\((.*)\)", signature).groups()
    types = [] if parameters == "void" else parameters.split(", ")
    call = f"{name}({', '.join(f'*({t} __global *)data' for t in types)})"
    store = "" if result == "void" else f"*({result} __global *)data = "
    return f"kernel void k(global void *data) {{ {store}{call}; }}"


def agrees_with_tools(library, profile, version, options):
    report = verify(library, profile, version, options)
    symbols = declared(
        [*cc1(version), *flags_for(profile, "--cc1"), *options, "-include", "opencl-c.h"]
    )
    symbols = {symbol for symbol, function in symbols.items() if function.name != "printf"}
    defined = set(run([LLVM_BIN / "llvm-nm", "-j", "-g", "--defined-only", library]).split())
    assert report["declared"] == len(symbols), (report["declared"], len(symbols))
    require_none("differ", {gap["symbol"] for gap in report["missing"]} ^ (symbols - defined))
    for gap in report["missing"]:
        require_none(f"are not in the library, for {gap}", set(gap["similar"]) - defined)
    Path(f"{Path(library).stem}-{version}.json").write_text(json.dumps(report))


check_all(
    agrees_with_tools,
    [
        (POCL_LIBRARY, "pocl.td", 19, RENAMES),
        (ROCM_6_4 / "opencl.bc", "rocm.td", 22, []),
        (LIBCLC / "amdgcn-amd-amdhsa.bc", "libclc_amdgcn_amdhsa", 22, []),
        (LIBCLC / "tahiti-amdgcn--.bc", "libclc_amdgcn", 22, []),
        (LIBCLC / "nvptx64--nvidiacl.bc", "libclc_nvptx64", 22, []),
    ],
)


def report_of(library, version):
    need(library)
    return json.loads(Path(f"{library.stem}-{version}.json").read_text())


def sample_of(report, count):
    """Signatures that are listed, each with its symbol, and some that are not."""
    gaps = [
        gap
        for gap in report["missing"]
        if not re.search(r"image|event|_t\b.*_t\b", gap["signature"])
    ]
    listed = [(gap["signature"], gap["symbol"]) for gap in random.Random(0).sample(gaps, count)]
    assert not {gap["signature"] for gap in report["missing"]} & set(WORKING)
    return listed + [(signature, None) for signature in WORKING]


# What each makes of a buffer of sixteen ones.
WORKING = {
    "uint4 clz(uint4)": struct.pack("4I", 7, 7, 7, 7),
    "short2 add_sat(short2, short2)": bytes([2] * 4 + [1] * 12),
    "double ceil(double)": struct.pack("d", 1) + bytes([1] * 8),
}


def links_as_reported(library, profile):
    report = report_of(library, 22)
    if profile.startswith("libclc"):
        require_none(
            "are outside the core", (g["signature"] for g in report["missing"] if g["features"])
        )
    command = [*cc1(22), *flags_for(profile, "--cc1"), *FULL, "-mlink-builtin-bitcode", library]
    for signature, symbol in sample_of(report, 2):
        code = run(
            [*command, "-w", "-O0", "-emit-llvm", "-o", "-", "-x", "cl", "-"],
            kernel_calling(signature),
        )
        undefined = re.findall(r"^declare .*?@(_Z\w+)", code, re.MULTILINE)
        assert undefined == ([symbol] if symbol else []), (signature, undefined)


check_all(
    links_as_reported,
    [
        (ROCM_6_4 / "opencl.bc", "rocm.td"),
        (LIBCLC / "amdgcn-amd-amdhsa.bc", "libclc_amdgcn_amdhsa"),
        (LIBCLC / "tahiti-amdgcn--.bc", "libclc_amdgcn"),
        (LIBCLC / "nvptx64--nvidiacl.bc", "libclc_nvptx64"),
    ],
)


def runs_as_reported():
    report = report_of(POCL_LIBRARY, 19)
    runtime = Pocl(Path("pocl").resolve())
    for signature, symbol in sample_of(report, 4):
        try:
            program = runtime.build(kernel_calling(signature).encode(), ["-cl-std=CL3.0"])
        except AssertionError as error:
            assert symbol and symbol in str(error), f"{signature}: {error}"
            continue
        assert not symbol, f"{signature} links"
        assert runtime.run(program, "k", 1, bytes([1] * 16)) == WORKING[signature], signature


check_all(runs_as_reported, [()])
