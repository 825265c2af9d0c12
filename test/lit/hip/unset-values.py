# A value that only its source lane has set must not cost that lane's branch, however it is sent.
# RUN: %python %s
import re

from checks import check_all, require_none
from toolchain import CUDA_FLAGS, HIP_FLAGS, driver, run

TYPES = ["short", "int", "unsigned", "long", "unsigned long long", "float", "double", "Pair"]
TILE = "cg::tiled_partition<8>(cg::this_thread_block())"
SENDS = [
    form.format(way)
    for way in ("shfl", "shfl_up", "shfl_down", "shfl_xor")
    for form in ("__{}(value, 1)", "__{}_sync(~0ll, value, 1)", TILE + ".{}(value, 1)")
] + [f"cg::coalesced_threads().{way}(value, 1)" for way in ("shfl", "shfl_up", "shfl_down")]
CASES = [(type, send) for type in TYPES for send in SENDS]

SOURCE = """#include <cooperative_groups.h>
namespace cg = cooperative_groups;
struct Pair { int first, second; __device__ void operator=(int n) { first = second = n; } };
""" + "".join(
    f"""extern "C" __global__ void send{number}(int *counter, {type} *out) {{
      {type} value;
      if (threadIdx.x == 0) value = atomicAdd(counter, 1);
      out[threadIdx.x] = {send};
    }}\n"""
    for number, (type, send) in enumerate(CASES)
)


def branches(version, flags):
    text = run([*driver(version), *flags, "-O1", "-S", "-emit-llvm", "-o", "-", "-"], SOURCE)
    bodies = dict(re.findall(r"^define [^@\n]*@send(\d+)(.*?)^}", text, re.MULTILINE | re.DOTALL))
    guarded = re.compile(r"br i1.*atomicrmw", re.DOTALL)
    require_none("lost it", (c for n, c in enumerate(CASES) if not guarded.search(bodies[str(n)])))


check_all(branches, [(v, flags) for v in (19, 22, 23) for flags in (HIP_FLAGS, CUDA_FLAGS)])
