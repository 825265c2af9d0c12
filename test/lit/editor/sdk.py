# Where there is a real SDK, a file with host code is no worse off, unless --no-sdk asks for ours.
# RUN: %python %s
import os
import shutil

from checks import check_all, require_none
from clangd import Clangd, set_up
from toolchain import CUDA, HIP, need

# Only an SDK has this call.
SOURCE = """#include <HEADER>
__global__ void k(int *p) { atomicAdd(p, threadIdx.x); }
int main() { size_t unused, all; APIMemGetInfo(&unused, &all); k<<<1, 1>>>(nullptr); }
"""
CUDA_SOURCE = SOURCE.replace("HEADER", "cuda_runtime.h").replace("API", "cuda")
HIP_SOURCE = SOURCE.replace("HEADER", "hip/hip_runtime.h").replace("API", "hip")
HIP_OPTIONS = f"--rocm-path={HIP} --offload-arch=gfx90a -nogpulib -D__AMDGCN_WAVEFRONT_SIZE=64"
CASES = {
    "found.cu": (f"clang++ --cuda-path={CUDA} --offload-arch=sm_90", CUDA_SOURCE),
    "included.cu": (f"nvcc --cuda-path=/nonexistent -isystem {CUDA}/include", CUDA_SOURCE),
    "found.hip": (f"clang++ {HIP_OPTIONS}", HIP_SOURCE),
}


def errors_in(project, version, file):
    with Clangd(version, project) as editor:
        return editor.errors(project / file, CASES[file][1])


def stays_in_use(version, file):
    need(CASES[file][0])
    commands = {file: CASES[file][0]}
    project = set_up(f"{file}-{version}", commands=commands)
    after = errors_in(project, version, file)
    require_none("miss the SDK", (error for error in after if "MemGetInfo" in error))
    if after:
        (project / ".clangd").unlink()
        shutil.rmtree(project / ".devhdr")
        require_none("are new", set(after) - set(errors_in(project, version, file)))

    (missing,) = errors_in(set_up(project.name, "--no-sdk"), version, file)
    assert "MemGetInfo" in missing, missing


def named_by_variable(version):
    need(CUDA)
    os.environ["CUDA_PATH"] = str(CUDA)
    project = set_up(f"variable-{version}")
    with Clangd(version, project) as editor:
        require_none("are marked", editor.errors(project / "k.cuh", CUDA_SOURCE))
        (place,) = editor.ask_after("definition", "cudaMemGet")
        assert str(CUDA.resolve()) in place["uri"], place


check_all(stays_in_use, [(19, "found.cu"), (22, "included.cu"), (22, "found.hip")])
check_all(named_by_variable, [(22,)])
