# On the CPU model, the functions on halves and bfloat16 give exactly what a release of HIP gives.
# ROCm 6.3's package has no hip_bf16.h, so 7's stands for it where the two are alike.
# RUN: %python %s
import re

import launches
from checks import check_all
from emulator import Processor, Program
from vendors import amd_includes, with_amd_header
from wrappers import device_compile, offered

GFX90A = Processor("gfx90a", 64)
EXACTLY = "-DDEVHDR_AS_HIPRTC"
MORE_REDUCTIONS = "-DHIP_ENABLE_EXTRA_WARP_SYNC_TYPES"
SDK = "#include <hip/hip_bf16.h>\n"

# What HIP lacks, where its kin in HIP decide the result and NVIDIA's cannot.
BY_KIN = """
template <class Pair> __device__ unsigned __hne2_mask(Pair a, Pair b) {
  return 0xffffu * __hne(a.x, b.x) | 0xffff0000u * __hne(a.y, b.y);
}
template <class Pair> __device__ Pair __hcmadd(Pair a, Pair b, Pair c) {
  return {__hfma(-a.y, b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}
"""


def signatures(pattern, *flags):
    listed = [s for s in offered(GFX90A.name, *flags) if re.search(pattern, str(s))]
    # Those on raw values belong to the 8-bit formats.
    return [s for s in listed if "fp8" not in s.name]


def agrees(pattern, release, flags, prelude):
    """The vendor's header must have each signature that `pattern` finds."""
    listed = signatures(pattern, *flags)
    assert listed
    kernels = "".join(s.definition() for s in listed)
    ours = Program(GFX90A, [*GFX90A.compile(), *flags], SDK + kernels)
    vendor = device_compile(22, GFX90A.name, headers=amd_includes(release))
    vendor += [*with_amd_header(release=release), "-D__HIP_PLATFORM_AMD__", MORE_REDUCTIONS]
    theirs = Program(GFX90A, vendor, prelude + kernels)
    found = []
    for launch in (launches.of_signature(s, GFX90A.lanes) for s in listed):
        found += launch.differences(ours.run(launch), theirs.run(launch))
    assert not found, launches.summary(found)


HIP_7 = "-DHIP_VERSION_MAJOR=7"
OWN_MEANING = r"^__h(b?ne2?(_mask)?|isinf|fma2?|cmadd)\(__hip_bfloat16|^__hne2_mask"
NEW_IN_7 = r"^__h(max|min|isinf|(add|sub|mul)2?(_rn)?|div|fma2?)\((__half|__hip_bf)|isnan2\(__half"
check_all(
    agrees,
    [
        (r"__half|\bhip_bfloat16", 6, [EXACTLY], ""),
        (r"half|bfloat16", 7, [EXACTLY, HIP_7, MORE_REDUCTIONS], SDK),
        (OWN_MEANING, 7, [], SDK + BY_KIN),
        (NEW_IN_7, 7, [HIP_7], SDK),
    ],
)
