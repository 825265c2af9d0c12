# Each wrapper lowers as its record says, into code that the target's tools take.
# RUN: %python %s %t
import re
import sys

from checks import check_all, require_none
from toolchain import CUDA, LLVM_BIN, attempt, clang, run
from wrappers import device_compile, hip_wrappers, source

WRAPPERS = hip_wrappers()
TARGETS = {"gfx90a": "AMDGPU", "gfx1100": "AMDGPU", "sm_90": "NVPTX", "amdgcnspirv": "SPIRV"}

# What a word in a lowering must leave in the kernel's IR.
TRACES = [
    (r"__(?:ocml|ockl|nv)_\w+", r"@\g<0>\\("),
    (r"__builtin_amdgcn_fence", "fence "),
    (r"__builtin_amdgcn_(s|wave|ds)_(barrier|bpermute)", r"@llvm.amdgcn.\1.\2"),
    (r"__builtin_amdgcn_(ballot|mbcnt|perm|rcp)", r"@llvm.amdgcn.\1"),
    (r"__nvvm_(shfl|vote|membar|prmt|activemask)", r"@llvm.nvvm.\1"),
    (r"__nvvm_bar", "@llvm.nvvm.bar"),
    (r"_atom(?:ic)?_(inc|dec)", r"u\1_wrap|atomic.load.\1"),
    (r"__scoped_atomic_fetch_(\w+)", r"atomicrmw [uf]?\1"),
    (r"__scoped_atomic_exchange", "atomicrmw xchg"),
    (r"__scoped_atomic_compare|atomicCAS", "cmpxchg"),
]


def expected_traces(wrapper, target):
    lowering = wrapper["lowerings"][target]
    found = [m.expand(trace) for word, trace in TRACES for m in re.finditer(word, lowering)]
    return found + ["store "] * (wrapper["result"] != "void")


def lowers(version, processor):
    target = TARGETS[processor]
    lowered = [w for w in WRAPPERS if target in w["lowerings"]]
    command = device_compile(version, processor, link=False)
    to_ir = ["-O1", "-emit-llvm", "-o", "-", "-"]
    text = run([*command, "-Wall", "-Werror", "-S", *to_ir], source(lowered))
    if target == "SPIRV":  # The driver leaves inlining to the runtime.
        text = run(
            [clang(version), "-cc1", "-triple", "spirv64-amd-amdhsa", "-x", "ir", *to_ir], text
        )
    assert " asm " not in text
    bodies = dict(re.findall(r"^define [^@\n]*@(\w+)(.*?)^}", text, re.MULTILINE | re.DOTALL))
    require_none(
        "lack their lowering",
        (
            f"{w['kernel']}:{trace}"
            for w in lowered
            for trace in expected_traces(w, target)
            if not re.search(trace, bodies[w["kernel"]])
        ),
    )

    rest = [w for w in WRAPPERS if target not in w["lowerings"]]
    errors = attempt([*command, "-fsyntax-only", "-ferror-limit=0", "-"], source(rest)).stderr
    require_none(
        "are not refused",
        (w["name"] for w in rest if f"{w['name']} has no lowering for {target}" not in errors),
    )


def builds(version, processor):
    target = TARGETS[processor]
    code = source(w for w in WRAPPERS if target in w["lowerings"])
    output = f"{sys.argv[1]}.{version}.{processor}"
    form = "-S" if target == "NVPTX" else "-c"
    run([*device_compile(version, processor), "-O1", form, "-o", output, "-"], code)
    if target == "NVPTX":
        run([CUDA / "bin/ptxas", f"-arch={processor}", "-O0", output, "-o", output + ".cubin"])
    elif target == "SPIRV":
        run(["spirv-val", output])
    else:
        assert "DYN" in run([LLVM_BIN / "llvm-readelf", "-h", output])
        require_none("undefined", run([LLVM_BIN / "llvm-nm", "-u", "-j", output]).split())


# Before Clang 22, SPIR-V needs an outside translator.
CASES = [(v, p) for v in (19, 22, 23) for p in TARGETS if (v, p) != (19, "amdgcnspirv")]
check_all(lowers, CASES)
# conda-forge has no llvm-link for Clang 23, whose driver needs it for SPIR-V.
check_all(builds, (case for case in CASES if case != (23, "amdgcnspirv")))
