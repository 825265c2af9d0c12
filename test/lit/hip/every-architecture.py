# On each AMD processor a call either leaves the store after it in the final assembly, or is an
# error that names it. LLVM drops a function that needs what a processor lacks, and its callers too.
#
# Calls that come to the same instructions and library functions are tried once, but for --all.
# RUN: %python %s
import re
import sys

from checks import check_all, require_none
from toolchain import ROCM_6_4, attempt, driver, run
from wrappers import declared, device_compile, source

EXHAUSTIVE = "--all" in sys.argv
ENDS_THE_KERNEL = ("abort", "__trap")
MARK = "0x5eed5eed"


def processors(version):
    """Those on which HIP runs: gfx6 has no generic addresses."""
    listing = [
        *driver(version),
        "--target=amdgcn-amd-amdhsa",
        "-nogpulib",
        "--print-supported-cpus",
    ]
    return re.findall(r"gfx(?!6)\S+", attempt(listing).stderr)


def calls_for(processor):
    """One for each set of things that a processor may lack."""
    listed = [s for s in declared(processor) if "AMDGPU" in s.targets]
    command = [*device_compile(22, processor, link=False), "-O1", "-S", "-emit-llvm", "-o-", "-"]
    bodies = dict(re.findall(r"@(call_\w+)\((.*?)^}", run(command, source(listed)), re.M | re.S))
    needs = r"@(?:llvm\.(?:amdgcn|read|debug)|__ockl_)[\w.]+|atomicrmw \w+ .*? (?:\w+|<.*?>) |asm "
    distinct = {frozenset(re.findall(needs, bodies[s.kernel])): s for s in reversed(listed)}
    return [
        s for s in (listed if EXHAUSTIVE else distinct.values()) if s.name not in ENDS_THE_KERNEL
    ]


def with_libraries(version, processor):
    """ROCm 6.4 lacks the file with a newer processor's number, which is all that it would add."""
    if (ROCM_6_4 / f"oclc_isa_version_{processor[3:]}.bc").exists():
        return device_compile(version, processor)
    settings = ["daz_opt_off", "finite_only_off", "unsafe_math_off", "correctly_rounded_sqrt_on"]
    settings += ["wavefrontsize64_off", "isa_version_1201", "abi_version_600"]
    files = ["ocml", "ockl", *(f"oclc_{setting}" for setting in settings)]
    return [*device_compile(version, processor), *(f"--hip-device-lib={f}.bc" for f in files)]


def marked(calls):
    store = f"*(volatile unsigned *)a0 = {MARK}; }}"
    return re.sub(r"(?m)^(extern.*)}$", rf"\1{store}", source(calls))


def has_its_stores(call, assembly):
    """The mark's, and the result's, which goes if the result is undefined."""
    has_result = call.result != "void" or any(p.endswith("*") for p in call.parameters)
    return MARK in assembly and len(re.findall(r"_store|_atomic_", assembly)) > has_result


def keeps_or_refuses(version, processor):
    command = [*with_libraries(version, processor), "-O3", "-S", "-ferror-limit=0", "-o-", "-"]
    calls, done = CALLS, attempt(command, marked(CALLS))
    if done.returncode:
        refused = set(re.findall(r"error: '(\w+)(?:<.*>)?' is unavailable", done.stderr))
        calls = [s for s in CALLS if s.name not in refused]
        done = attempt(command, marked(calls))
        assert not done.returncode, "\n".join(re.findall(r"(?i).*error.*", done.stderr)[:5])
    bodies = dict(re.findall(r"^(call_\w+):(.*?)\.Lfunc_end", done.stdout, re.M | re.S))
    require_none("have no kernel", (s for s in calls if s.kernel not in bodies))
    require_none("lose a store", (s for s in calls if not has_its_stores(s, bodies[s.kernel])))


CALLS = calls_for("gfx1100")
RUNS = [(22, processor) for processor in processors(22)]
# hipRTC 6.3 is a Clang 19.
RUNS += [(19, "gfx90a"), (19, "gfx942"), (23, "gfx90a"), (23, "gfx1310")]
check_all(keeps_or_refuses, RUNS)
