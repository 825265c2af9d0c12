"""A kernel for each wrapper of devhdr_hip.h, and the commands that build it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from toolchain import CUDA, HEADERS, LLVM_BIN, ROCM_6_4, devhdr_json, driver

Wrapper = dict[str, Any]


def hip_wrappers() -> list[Wrapper]:
    """Each signature, with the name of its kernel."""
    listed = [w for w in devhdr_json("wrappers") if w["header"] == "devhdr_hip.h"]
    return [{**w, "kernel": f"call_{w['name']}_{i}"} for i, w in enumerate(listed)]


def element(parameter: str) -> str:
    """What the kernel's array for this parameter holds."""
    return parameter.removeprefix("const ").removesuffix(" *").replace("__devhdr_", "")


def kernel(wrapper: Wrapper) -> str:
    """Thread i calls the wrapper with element i of each array."""
    types = wrapper["parameters"]
    arrays = [f"{element(t)} *a{n}" for n, t in enumerate(types)]
    arguments = (f"&a{n}[i]" if t.endswith("*") else f"a{n}[i]" for n, t in enumerate(types))
    call = f"{wrapper['name']}({', '.join(arguments)})"
    result = element(wrapper["result"])
    return (
        f'extern "C" __global__ void {wrapper["kernel"]}'
        f"({', '.join([f'{result} *out', *arrays])}) {{\n"
        "  [[maybe_unused]] const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;\n"
        f"  static_assert(__is_same(decltype({call}), {result}));\n"
        f"  {'' if result == 'void' else 'out[i] = '}{call};\n}}\n"
    )


def source(wrappers: Iterable[Wrapper]) -> str:
    return "#include <devhdr_hip.h>\n" + "".join(map(kernel, wrappers))


def device_compile(
    version: int, processor: str, link: bool = True, headers: Path = HEADERS
) -> list[str]:
    """The driver for sm_90, amdgcnspirv or a gfx processor; the input follows."""
    command = [*driver(version), "-isystem", str(headers), "-isystem", str(headers / "sdk")]
    command += ["-nogpuinc", "--cuda-device-only"]
    command += [f"--offload-arch={processor}", "-Wno-unknown-cuda-version"]
    if processor.startswith("sm_"):
        return [*command, f"--cuda-path={CUDA}", *["-nogpulib"] * (not link), "-x", "cuda"]
    command += ["--no-gpu-bundle-output", "-x", "hip"]
    if processor == "amdgcnspirv":
        return [*command, "-nogpulib", "-use-spirv-backend"]
    return [
        *command,
        f"-B{LLVM_BIN}",
        f"--rocm-device-lib-path={ROCM_6_4}" if link else "-nogpulib",
    ]
