# The real clangd on HIP and CUDA files, without an SDK.
# RUN: %python %s
import wrappers
from checks import check_all, require_none
from clangd import Clangd, insertions, require_all, set_up, undescribed
from toolchain import HEADERS

KERNEL = """
#include <cooperative_groups.h>
#include "cuda_fp16.h"
#include <vector>
__global__ void k(float *out, __half *halves) {
  /*here*/
  __syncthreads();
  atomicAdd(out, __shfl_down_sync(~0ll, sinf(out[threadIdx.x]), 1));
  halves[0] = __hfma(halves[0], halves[1], __float2half(make_float2(1, 2).x));
  auto tile = cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block());
  out[0] = tile.shfl_xor(__reduce_add_sync(~0ll, 1), 1);
}
int main() {
  std::vector<float> values(4);
  float *out;
  if (APIMalloc(&out, 16) != APISuccess)
    return 1;
  APIMemcpy(out, values.data(), 16, APIMemcpyHostToDevice);
  k<<<1, dim3(4)>>>(out, nullptr);
}
"""


def understands(version, suffix):
    project = set_up(f"{suffix}-{version}", "--no-sdk")
    source = KERNEL.replace("API", "hip" if suffix == "hip" else "cuda")
    with Clangd(version, project) as editor:
        require_none("are marked", editor.open(project / f"k.{suffix}", source))
        editor.wait_for("__shfl_down_sync")
        require_all(editor.hover("__shfl_down_sync"), "delta", "power of two", "Warp Shuffle")
        require_all(editor.hover("__syncthreads"), "Every thread of the block")
        require_all(editor.hover("__reduce_add_sync"), "Combines")
        require_all(editor.hover("atomicAdd"), "returns the old value")
        require_all(editor.hover("threadIdx"), "within its block")
        require_all(editor.hover("__hfma"), "rounded once")
        require_all(editor.hover("make_float2"), "these elements")
        require_all(editor.hover("shfl_xor"), "laneMask", "Cooperative Groups")
        require_all(" ".join(editor.signatures("__shfl_down_sync(")), "var, ", " delta, ")

        items = editor.completions("/*here*/")
        names = {item["filterText"] for item in items}
        wanted = {"__syncthreads", "__ballot_sync", "__half2", "__shared__", "blockDim", "erfinvf"}
        require_none("are not offered", wanted - names)
        require_none("are internal", (n for n in names if "devhdr" in n.lower() or "__ocml" in n))
        require_none("show internals", {i["label"] for i in items if "devhdr" in i["label"]})
        require_none("are ours", (line for line in insertions(items) if "devhdr" in line))
        members = editor.offered("tile.")
        assert "meta_group_rank" in members, members
        require_none("are internal", (name for name in members if name.startswith("_")))
        assert editor.offered("threadIdx.") >= set("xyz")


def follows_commands(version):
    absent = "--cuda-path=/nonexistent --rocm-path=/nonexistent"
    nvcc = "-forward-unknown-to-host-compiler --generate-code=arch=compute_80,code=[sm_80] "
    nvcc += "-gencode arch=compute_90,code=sm_90 --expt-relaxed-constexpr -Xcompiler=-fPIC -G -x cu"
    commands = {
        "nvcc.cu": f"nvcc {nvcc} {absent} -DN=1 -Dvar=2 -Dwidth=3",
        "old.cu": f"clang++ --cuda-device-only --offload-arch=sm_70 {absent}",
        "ported.cu": f"clang++ -x hip --offload-arch=gfx1100 {absent} -Wall -Wextra -Werror",
        "jit.cu": f"clang++ --config={HEADERS}/cuda.cfg --offload-arch=sm_90",
    }
    project = set_up(f"commands-{version}", commands=commands)
    with Clangd(version, project) as editor:
        source = "__global__ void k(int *p) { *p = __shfl_sync(~0, N + var, width); }"
        require_none("are marked", editor.open(project / "nvcc.cu", source))
        source = "__global__ void k() { __clusterIdx(); }"
        require_all(" ".join(editor.errors(project / "old.cu", source)), "__clusterIdx")
        require_none("are marked", editor.open(project / "jit.cu", source))
        editor.wait_for("__clusterIdx")
        require_all(editor.hover("__clusterIdx"), "this cluster", "Needs NVPTX with sm_90")
        source = "#include <hip/hip_runtime.h>\n__global__ void k() { __ballot64(1); }"
        require_none("are marked", editor.open(project / "ported.cu", source))

    project = set_up(f"ported-{version}", commands={"ported.cu": commands["ported.cu"]})
    with Clangd(version, project) as editor:
        source += "\nint main() { uint64_t n = sqrt(4.0); free(malloc(n)); }"
        require_none("are marked", editor.open(project / "ported.cuh", source))


def takes_every_wrapper(version, processor):
    """What a compile takes, the editor takes too, with no processor named."""
    project = set_up(f"every-{processor}", "--no-sdk")
    # Once clangd has indexed the host's library, it offers that one's `acos` beside ours.
    with (project / ".clangd").open("a") as config:
        config.write("---\nIndex:\n  StandardLibrary: No\n")
    with Clangd(version, project) as editor:
        file = project / ("k.cu" if processor.startswith("sm_") else "k.hip")
        offered = wrappers.offered(processor)
        source = wrappers.source(offered) + "__global__ void last() { /*here*/ }"
        require_none("are marked", editor.errors(file, source))
        editor.wait_for("atomicAdd")
        items = editor.completions("/*here*/")
        names = {signature.name for signature in offered if signature.name.isidentifier()}
        require_none("are not offered", names - {item["filterText"] for item in items})
        require_none("have no description", undescribed(items, names))


check_all(takes_every_wrapper, [(22, "gfx1100"), (19, "sm_90")])
check_all(understands, [(19, "cu"), (22, "hip")])
check_all(follows_commands, [(22,)])
