# CuPy's kernels compile unchanged wherever the vendor's compiler takes them.
# RUN: %python %s
import corpus
from checks import check_all
from toolchain import CUPY, HIPRTC, NVRTC, need

need(CUPY, HIPRTC, NVRTC)
KERNELS = {kernel.name: kernel for kernel in corpus.cupy_modules() + corpus.cupy_ufuncs()}
assert len(KERNELS) > 90


def compiles(name, vendor):
    error = corpus.refusal(KERNELS[name], vendor)
    assert not error, error


check_all(compiles, ((name, vendor) for name in KERNELS for vendor in corpus.PROCESSORS))
