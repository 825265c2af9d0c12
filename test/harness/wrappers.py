"""A kernel for each signature of devhdr_hip.h, and the commands that build it."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from toolchain import CUDA_TOOLKIT, HEADERS, LLVM_BIN, ROCM_6_4, devhdr_json, driver, run


def element(spelling: str) -> str:
    """What a kernel's array holds for a parameter of this type."""
    held = re.sub(r"\b(const|volatile)\b|&|\*$", "", spelling).strip()
    return "int" if held == "void" else held


@dataclass(frozen=True)
class Signature:
    name: str
    result: str
    parameters: tuple[str, ...]
    targets: frozenset[str]
    header: str
    guard: str

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def kernel(self) -> str:
        spelled = re.sub(r"[^\w (),]", lambda m: f"{ord(m[0]):x}", str(self))
        return "call_" + re.sub(r"\W+", "_", spelled)

    @property
    def arrays(self) -> tuple[str, ...]:
        result = self.result if self.result.endswith("*") else element(self.result)
        return (result, *map(element, self.parameters))

    @property
    def declarators(self) -> str:
        return ", ".join(f"{type} *a{n}" for n, type in enumerate(self.arrays))

    def call(self, scope: str = "") -> str:
        """Thread i passes element i of each array."""
        a = [f"{'&' * t.endswith('*')}a{n}[i]" for n, t in enumerate(self.parameters, 1)]
        a = [f"({t}){x}" if t.endswith("*") else x for t, x in zip(self.parameters, a, strict=True)]
        operator = re.search(r"\boperator(\W+)", self.name)
        if "textures" in self.header and self.result != "void" and self.name[:3] in ("tex", "sur"):
            return f"{self.name}<{self.result}>({', '.join(a)})"
        if scope or not operator:
            return f"{scope}{self.name}({', '.join(a)})"
        if len(a) == 1:
            return f"({operator[1]}{a[0]})"
        return f"({a[0]} {operator[1]} {'' if operator[1] in ('++', '--') else a[1]})"

    def definition(self, scope: str = "") -> str:
        """The kernel, on one line."""
        return (
            f'extern "C" __global__ void {self.kernel}({self.declarators}) {{ '
            "[[maybe_unused]] const unsigned i = blockIdx.x * blockDim.x + threadIdx.x; "
            f"{'a0[i] = ' * (self.result != 'void')}{self.call(scope)}; }}\n"
        )


@functools.cache
def _signatures(lane_mask: str) -> list[Signature]:
    """Each public one; one with default arguments also stands without them."""

    def public(spelling: str) -> str:
        spelling = re.sub("__devhdr_(lanes|mask)", lane_mask, spelling)
        return re.sub("__devhdr_|volatile ", "", spelling)

    found = []
    for entry in devhdr_json("wrappers"):
        if re.match(r"devhdr_hip\.h|devhdr/|sdk/", entry["header"]):
            name = "::".join(filter(None, [entry["namespace"], entry["name"]]))
            parameters, targets = (
                tuple(map(public, entry["parameters"])),
                frozenset(entry["targets"]),
            )
            place = entry["header"], entry["guard"] or "1"
            found.append(Signature(name, public(entry["result"]), parameters, targets, *place))
            if entry["defaults"]:
                found.append(replace(found[-1], parameters=parameters[: -len(entry["defaults"])]))
    return found


@functools.cache
def declared(processor: str, *flags: str) -> list[Signature]:
    """Those whose guard holds there. Calling one may still be an error."""
    listed = _signatures("unsigned" if processor.startswith("sm_") else "unsigned long long")
    guards = sorted({s.guard for s in listed})
    probe = "".join(f"#if {guard}\nholds{n}\n#endif\n" for n, guard in enumerate(guards))
    command = [*device_compile(22, processor, link=False), *flags, "-include", "devhdr_hip.h"]
    held = re.findall(r"^holds(\d+)", run([*command, "-E", "-"], probe), re.M)
    holding = {guards[int(n)] for n in held}
    # Of two that read the same, the second is a template that only ranks last.
    return [*{str(s): s for s in reversed(listed) if s.guard in holding}.values()][::-1]


def offered(processor: str, *flags: str) -> list[Signature]:
    target = {"sm_": "NVPTX", "gfx": "AMDGPU", "amd": "SPIRV"}[processor[:3]]
    lacking = r"tex\w*(Lod|Grad|gather)" if processor == "gfx90a" else ""
    listed = declared(processor, *flags)
    return [s for s in listed if target in s.targets and not re.fullmatch(lacking, s.name)]


def batches(listed: Sequence[Signature], size: int) -> list[Sequence[Signature]]:
    return [listed[start : start + size] for start in range(0, len(listed), size)]


def source(called: Sequence[Signature]) -> str:
    headers = dict.fromkeys(["devhdr_hip.h", *(s.header for s in called)])
    kernels = (f"#if {s.guard}\n{s.definition()}#endif\n" for s in called)
    return "".join([*(f"#include <{header}>\n" for header in headers), *kernels])


def device_compile(
    version: int, processor: str, link: bool = True, headers: Path = HEADERS
) -> list[str]:
    """The driver for sm_90, amdgcnspirv or a gfx processor; the input follows."""
    command = [*driver(version), f"--offload-arch={processor}"]
    if processor.startswith("sm_"):
        command += [f"--config={headers / 'cuda.cfg'}", *CUDA_TOOLKIT]
        return [*command, *["-nogpulib"] * (not link)]
    command += ["-isystem", str(headers), "-isystem", str(headers / "sdk")]
    command += ["-nogpuinc", "--cuda-device-only"]
    command += ["--no-gpu-bundle-output", "-x", "hip"]
    if processor == "amdgcnspirv":
        return [*command, "-nogpulib", "-use-spirv-backend"]
    return [
        *command,
        f"-B{LLVM_BIN}",
        f"--rocm-device-lib-path={ROCM_6_4}" if link else "-nogpulib",
    ]
