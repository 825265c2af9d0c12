# On AMD an integer atomic is right on the host's memory with every Clang, at the least cost.
# RUN: %python %s
import functools
import re

from checks import check_all, require_none
from toolchain import run
from wrappers import device_compile

# All that PCIe carries.
CARRIED = {"add", "swap", "cmpswap"}
INSTRUCTIONS = {
    "Add": "add",
    "Sub": "add",
    "Exch": "swap",
    "Min": "min",
    "Max": "max",
    "And": "and",
}
INSTRUCTIONS |= {"Or": "or", "Xor": "xor", "Inc": "inc", "Dec": "dec"}
SCOPES = {"": "DEVICE", "_block": "WRKGRP", "_system": "SYSTEM"}
CALLS = [
    (operation, scope, type)
    for operation in INSTRUCTIONS
    for scope in SCOPES
    for type in ("unsigned", "long")
    if type == "unsigned" or operation not in ("Inc", "Dec")
]


def atomics_in(version, processor, kernels, *flags):
    """For each kernel, the memory and the operation of its atomic instructions."""
    source = "".join(
        f'extern "C" __global__ void k{n}{text}\n' for n, text in enumerate(kernels.values())
    )
    command = [*device_compile(version, processor, link=False), "-include", "devhdr_hip.h"]
    assembly = run([*command, *flags, "-O2", "-S", "-o-", "-"], source)
    bodies = re.findall(r"^k\d+:(.*?)\.Lfunc_end", assembly, re.M | re.S)
    pattern = r"\b(global|flat|ds)_(?:atomic_|(?=[a-z]+_rtn))(?:[su](?=m))?([a-z]+)"
    return {key: set(re.findall(pattern, b)) for key, b in zip(kernels, bodies, strict=True)}


def in_global(calls):
    return {
        (operation, scope, type): f"({type} *p, {type} *q) "
        f"{{ q[threadIdx.x] = atomic{operation}{scope}(p + threadIdx.x, *q); }}"
        for operation, scope, type in calls
    }


@functools.cache
def scopes_that_need_no_loop(processor):
    """As LLVM 22's back end has it, when it is told that the memory may be the host's."""
    kernels = {
        ending: "(int *p) { [[clang::atomic(fine_grained_memory, remote_memory)]] { "
        f"__scoped_atomic_fetch_and(p + *p, 5, __ATOMIC_RELAXED, __MEMORY_SCOPE_{scope}); }} }}"
        for ending, scope in SCOPES.items()
    }
    found = atomics_in(22, processor, kernels)
    return {ending for ending in SCOPES if found[ending] == {("global", "and")}}


def takes_a_loop_only_where_needed(version, processor, *flags):
    direct = {"", "_block"} if flags else scopes_that_need_no_loop(processor)
    wrong = []
    for call, found in atomics_in(version, processor, in_global(CALLS), *flags).items():
        # LLVM 23 makes a subtraction of our adding the negative.
        instruction = "sub" if (version, call[0]) == (23, "Sub") else INSTRUCTIONS[call[0]]
        wanted = instruction if instruction in CARRIED or call[1] in direct else "cmpswap"
        wrong += [(call, found)] * (found != {("global", wanted)})
    require_none("are wrong", wrong)


def shared_memory_stays_native(version):
    kernels = {
        (operation, scope, type): f"({type} *q) {{ extern __shared__ char all[]; "
        f"q[threadIdx.x] = atomic{operation}{scope}(({type} *)all + threadIdx.x, *q); }}"
        for operation, scope, type in CALLS
    }
    wrong = (
        (call, found)
        for call, found in atomics_in(version, "gfx90a", kernels).items()
        if len(found) != 1 or any(memory != "ds" or "cmp" in how for memory, how in found)
    )
    require_none("are wrong", wrong)


def no_change_takes_no_exchange(version):
    calls = ["atomicOr(p, 0u)", "atomicAnd(p, ~0u)", "atomicMax(p, 0u)", "atomicMin_system(p, ~0u)"]
    kernels = {call: f"(unsigned *p) {{ p[1] = {call}; }}" for call in calls}
    found = atomics_in(version, "gfx90a", kernels)
    require_none("exchange", (call for call in calls if found[call]))


CLANGS = range(19, 24)
RUNS = [(version, "gfx90a") for version in CLANGS]
RUNS += [(version, "gfx90a", "-DDEVHDR_DEVICE_MEMORY_ATOMICS") for version in (19, 21, 22, 23)]
RUNS += [(19, "gfx942"), (19, "gfx1100"), (21, "gfx1030"), (22, "gfx950"), (23, "gfx1200")]
check_all(takes_a_loop_only_where_needed, RUNS)
check_all(shared_memory_stays_native, [(19,), (22,), (23,)])
check_all(no_change_takes_no_exchange, [(19,), (22,)])
