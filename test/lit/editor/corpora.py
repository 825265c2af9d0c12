# clangd marks no error in a sample of real kernels that Clang compiles. A benchmark opens them all.
# RUN: %python %s
from checks import check_all, require_none
from clangd import VERSIONS
from editor_corpora import in_cupy, in_opencl
from toolchain import PIGLIT


def has_no_false_error(corpus, *arguments):
    found = dict(corpus(*arguments))
    assert len(found) >= 2, found
    require_none("have one", (f"{name}: {errors[0]}" for name, errors in found.items() if errors))


check_all(has_no_false_error, ((in_opencl, v, 170 + v, PIGLIT) for v in VERSIONS))
check_all(has_no_false_error, [(in_cupy, 19, 61, "hiprtc"), (in_cupy, 22, 59, "nvrtc")])
