"""Real programs' builds, as jobs for jit_host.py."""

import random
import re
from collections.abc import Sequence

import corpus
from jit_host import Record
from running import HIPRTC_6, Runtime
from toolchain import PIGLIT, ROOT, TOOLS, need

DARKTABLE = TOOLS / "darktable/usr/share/darktable/kernels"


def sample(jobs: Sequence[Record], count: int) -> list[Record]:
    return random.Random(1).sample(jobs, min(count, len(jobs)))


def darktable() -> list[Record]:
    """With the options of darktable 4.2."""
    need(DARKTABLE)
    names = re.findall(r"^(\S+\.cl)", (DARKTABLE / "programs.conf").read_text(), re.M)
    options = ["-w", "-DUNKNOWN=1", f"-I{DARKTABLE}"]
    return [{"name": n, "source": (DARKTABLE / n).read_text(), "options": options} for n in names]


def piglit() -> list[Record]:
    """Those that must fail too."""
    need(PIGLIT)
    jobs = []
    for file in sorted(PIGLIT.rglob("*.cl")):
        source = file.read_text(errors="replace")
        options = [*re.findall(r"^build_options: *([^#\n]*)", source, re.M), f"-I{file.parent}"]
        jobs.append({"name": file.name, "source": source, "options": options})
    return jobs


def sdk(runtime: Runtime) -> list[str]:
    return corpus.sdk_options(6 if runtime == HIPRTC_6 else 7)


def small_kernels() -> list[Record]:
    bodies = [
        "x[i] = 2 * x[i] + y[i];",
        "atomicAdd(x, __shfl_down(y[i], 1));",
        "__shared__ float s[64]; s[threadIdx.x] = y[i]; __syncthreads(); x[i] = s[63 - i % 64];",
        "x[i] = __half2float(__float2half(y[i]));",
        "x[i] = fmaxf(0, tanhf(y[i]));",
        "((float4 *)x)[i] = make_float4(y[i], 0, sqrtf(y[i]), 1);",
    ]
    head = 'extern "C" __global__ void k(float *x, const float *y) {\n'
    head += "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n  "
    sources = [(ROOT / "test/bench/kernels/math.hip").read_text()]
    sources += [f"{head}{body}\n}}\n" for body in bodies]
    return [{"name": f"small {n}", "source": source} for n, source in enumerate(sources)]


def cupy_generated(runtime: Runtime) -> list[Record]:
    """CuPy's element-wise functions, on its arrays and with its includes for ROCm."""
    jobs = []
    for kernel in corpus.cupy_ufuncs():
        source = re.sub(
            r"(?<=void ufunc\().*\n.*\n",
            lambda head: (
                re.sub(r"([\w:<> ]+) \*", r"CArray<\1, 1, 1, 1> ", head[0].split(")")[0])
                + ", CIndexer<1, 1> _ind) {\n  CUPY_FOR(i, _ind.size()) {\n"
            ),
            kernel.source,
        )
        more = "#include <cupy/atomics.cuh>\n#include <cupy/hip_workaround.cuh>\n"
        source = source.replace("carray.cuh>\n", "carray.cuh>\n" + more, 1) + "}\n"
        options = [*kernel.options, "-fcuda-flush-denormals-to-zero", *sdk(runtime)]
        jobs.append({"name": kernel.name, "source": source, "options": options})
    return jobs


def cupy_modules(runtime: Runtime) -> list[Record]:
    return [
        {"name": kernel.name, "source": kernel.source, "options": [*kernel.options, *sdk(runtime)]}
        for kernel in corpus.cupy_modules()
    ]
