#!/usr/bin/env python3
"""Runs every wrapper of devhdr_hip.h on an NVIDIA GPU against a host reference.

`build` needs what `./dev test` installs, but no GPU. `check` needs the CUDA
driver and nothing else, so the folder can move to another machine in between.
"""

import argparse
import json
import math
import sys
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

from cases import THREADS, WARPS, case_for, convert
from cuda import Module
from reference_integer import WARP
from toolchain import ROOT, run
from wrappers import Wrapper, device_compile, element, hip_wrappers, source


def build(folder: Path, clang: int, processor: str) -> None:
    wrappers = [w for w in hip_wrappers() if "NVPTX" in w["lowerings"]]
    for wrapper in wrappers:
        assert len(case_for(wrapper).expected) == THREADS
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "wrappers.json").write_text(json.dumps(wrappers))
    code = source(wrappers) + (ROOT / "examples/hip/kernels.hip").read_text()
    run([*device_compile(clang, processor), "-O2", "-S", "-o", folder / "wrappers.ptx", "-"], code)
    print(f"built {len(wrappers)} signatures")


def agrees(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(got, float) and math.isnan(got):
        return math.isnan(expected)
    if isinstance(got, float):
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
    return bool(got == expected)


def mismatch(module: Module, wrapper: Wrapper) -> str | None:
    case = case_for(wrapper)
    result = element(wrapper["result"])
    kinds = ["int" if result == "void" else result, *map(element, wrapper["parameters"])]
    arrays = list(zip(kinds, [[0] * THREADS, *case.inputs], strict=True))
    after = module.launch(wrapper["kernel"], (WARPS, 1, 1), (WARP, 1, 1), arrays)
    written = [result != "void", *(p.endswith("*") for p in wrapper["parameters"])]
    outputs = [(kind, values) for kind, values, w in zip(kinds, after, written, strict=True) if w]
    for i, expected in enumerate(case.expected):
        for (kind, values), value in zip(outputs, expected, strict=True):
            if not agrees(values[i], convert(value, kind), case.tolerance):
                arguments = [column[i] for column in case.inputs]
                return f"{wrapper['kernel']}{arguments} gave {values[i]}, not {value}"
    return None


def check_example(module: Module) -> None:
    """Barriers, fences, contended atomics, indices and vector types, in whole kernels."""
    blocks, threads = 200, 256
    values = [i * 7919 % 1000 for i in range(blocks * threads)]
    arrays = [("int", values), ("int", [0] * blocks), ("unsigned", [0]), ("int", [0])]
    _, _, finished, total = module.launch("sum", (blocks, 1, 1), (threads, 1, 1), arrays)
    assert (finished, total) == ([0], [sum(values)])

    _, counts = module.launch(
        "histogram", (blocks, 1, 1), (threads, 1, 1), [("int", values), ("unsigned", [0] * 16)]
    )
    assert counts == [sum(value % 16 == digit for value in values) for digit in range(16)]

    size = (2 * 4, 3 * 5, 4 * 2)
    (points,) = module.launch("coordinates", (2, 3, 4), (4, 5, 2), [("int", [0] * 4 * 960)])
    cells = [(x, y, z) for z in range(size[2]) for y in range(size[1]) for x in range(size[0])]
    assert points == [n for cell in cells for n in (*cell, size[2])]


def check(folder: Path) -> None:
    module = Module((folder / "wrappers.ptx").read_bytes())
    wrappers = json.loads((folder / "wrappers.json").read_text())
    failures = [failure for wrapper in wrappers if (failure := mismatch(module, wrapper))]
    print(f"{module.device_name}: {len(wrappers) - len(failures)} of {len(wrappers)} agree")
    if failures:
        sys.exit("\n".join(failures))
    check_example(module)
    print("the example's kernels agree")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", nargs="?", choices=["build", "check"], help="default: both")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/gpu")
    parser.add_argument("--clang", type=int, default=22)
    parser.add_argument("--arch", default="sm_75", help="the driver compiles it for newer GPUs")
    options = parser.parse_args()
    if options.step != "check":
        build(options.folder, options.clang, options.arch)
    if options.step != "build":
        check(options.folder)


if __name__ == "__main__":
    main()
