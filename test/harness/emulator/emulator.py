"""Runs AMDGPU kernels on the CPU, from their optimised IR with ROCm's libraries linked in."""

import ctypes
import functools
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import convergence
from launches import Launch
from toolchain import HEADERS, LLVM_BIN, clang, run
from wrappers import device_compile

# From AMDGPU's IR to the host's, where every address space is the same memory.
REWRITES = [
    (r"^target (triple|datalayout).*", ""),
    (r'"target-(cpu|features)"="[^"]*"', ""),
    (r"\b(amdgpu_kernel|immarg) ?", ""),
    # The only register that is read is the mask of active lanes.
    (r"llvm\.read_register\.(i\d\d)\(.*?\)", r"exec_\1()"),
    # The hardware saturates where the IR is undefined.
    (r"= (fpto[su]i) (half|float|double) (\S+) to i(32|64)", r"= call i\4 @llvm.\1.sat(\2 \3)"),
    # The model's own definition wins over this one.
    (
        r"^declare (.*@llvm\.amdgcn\.[\w.]+\(.*\)).*",
        r"define weak \1 { call void @llvm.trap() unreachable }",
    ),
]


@dataclass(frozen=True)
class Processor:
    name: str
    lanes: int

    def compile(self, version: int = 22, headers: Path = HEADERS) -> list[str]:
        wide = self.lanes == 64 and not self.name.startswith("gfx9")
        return [*device_compile(version, self.name, True, headers), *["-mwavefrontsize64"] * wide]


@functools.cache
def model() -> ctypes.CDLL:
    source = Path(__file__).with_name("amdgcn.cpp")
    with tempfile.NamedTemporaryFile() as object_file:
        flags = ["-std=c++20", "-O1", "-fno-exceptions", "-fPIC", "-shared", "-lm"]
        run([clang(22), *flags, source, "-o", object_file.name])
        library = ctypes.CDLL(object_file.name, ctypes.RTLD_GLOBAL)
    library.launch.restype = ctypes.c_char_p
    return library


class Program:
    """`command` is `processor.compile()` with the options that give it a header."""

    def __init__(self, processor: Processor, command: Sequence[str], source: str) -> None:
        ir = run([*command, "-O3", "-S", "-emit-llvm", "-o", "-", "-"], source)
        for pattern, replacement in REWRITES:
            ir = re.sub(pattern, replacement, ir, flags=re.MULTILINE)
        ir = re.sub(r"@llvm\.(amdgcn[\w.]+)", lambda m: "@" + m[1].replace(".", "_"), ir)
        ir = convergence.annotate(ir)
        self.processor = processor
        model()
        # Unoptimised, the instructions keep their order, on which lanes rejoin.
        flags = ["-O0", "-w", "-fPIC", "-shared", "--rtlib=compiler-rt", f"-B{LLVM_BIN}"]
        with tempfile.TemporaryDirectory() as folder:
            run(
                [clang(22), *flags, "-fuse-ld=lld", "-x", "ir", "-", "-lm", "-o", f"{folder}/k"], ir
            )
            self.library = ctypes.CDLL(f"{folder}/k")

    def has(self, launch: Launch) -> bool:
        return hasattr(self.library, launch.kernel)

    def run(self, launch: Launch) -> list[bytes]:
        """What the arrays hold afterwards."""
        # Vectors are aligned to as much as 32 bytes.
        buffers = [ctypes.create_string_buffer(len(array) + 64) for array in launch.arrays]
        addresses = [ctypes.addressof(buffer) + 63 & -64 for buffer in buffers]
        for address, array in zip(addresses, launch.arrays, strict=True):
            ctypes.memmove(address, array, len(array))
        fault = model().launch(
            self.library[launch.kernel],
            (ctypes.c_void_p * 10)(*addresses),
            (ctypes.c_uint * 3)(*launch.grid),
            (ctypes.c_uint * 3)(*launch.block),
            self.processor.lanes,
            64 if self.processor.name.startswith("gfx9") else 32,
        )
        assert not fault, f"{launch.title} was stopped by {fault.decode()}"
        return [
            ctypes.string_at(at, len(a)) for at, a in zip(addresses, launch.arrays, strict=True)
        ]
