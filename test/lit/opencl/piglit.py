# Real kernels give the same IR with our headers as with the stock ones.
# RUN: %python %s %t
import sys
from pathlib import Path

from checks import check_all, require_none
from probe import ir_of_each, opencl
from toolchain import GPU_TRIPLES, HEADERS, PIGLIT, TABLE, cc1, run, stock_headers

KERNELS = sorted(PIGLIT.rglob("*.cl"))


def modules(headers, triple, path):
    """The IR of each kernel that compiles."""
    command = [*cc1(22, headers), *opencl(triple, "CL1.2"), "-w", "-x", "cl"]
    # What is the same before the optimiser is the same after it.
    command.append("-disable-llvm-passes")
    if path == "table":
        command += TABLE
    else:
        # Parsing the full header for each kernel would take minutes.
        parsed = Path(f"{sys.argv[1]}.{triple}.{bool(headers)}.pch")
        run([*command, (headers or stock_headers(22)) / "opencl-c.h", "-emit-pch", "-o", parsed])
        command += ["-include-pch", parsed]
    pairs = zip(KERNELS, ir_of_each(command, KERNELS), strict=True)
    return {kernel: module for kernel, module in pairs if module}


def same_ir(triple, path):
    stock, ours = modules(None, triple, path), modules(HEADERS, triple, path)
    print(f"{triple}, {path} path: {len(stock)} of {len(KERNELS)} kernels compile")
    assert len(stock) > 480
    require_none("differ", (kernel for kernel in stock if ours.get(kernel) != stock[kernel]))


check_all(same_ir, ((triple, path) for triple in GPU_TRIPLES for path in ("table", "full")))
