# CuPy's kernels compile unchanged wherever the vendor's compiler takes them.
# RUN: %python %s
import corpus
from checks import check_all
from toolchain import CUPY, HIPRTC, NVRTC, need

need(CUPY, HIPRTC, NVRTC)
# The ufuncs are much alike. The digamma function stands for those that define their own std.
UFUNCS = [k for n, k in enumerate(corpus.cupy_ufuncs()) if n % 6 == 0 or "digamma" in k.name]
KERNELS = {kernel.name: kernel for kernel in corpus.cupy_modules() + UFUNCS}
assert len(KERNELS) > 40


def compiles(name, vendor):
    error = corpus.refusal(KERNELS[name], vendor)
    # One module calls a kernel like a function, which Clang refuses whatever the header.
    assert not error or (name == "bspline2_0" and "call to global function" in error), error


check_all(compiles, ((name, vendor) for name in KERNELS for vendor in corpus.PROCESSORS))
