# With -DDEVHDR_AS_HIPRTC a call becomes the bytes that the real hipRTC makes of its own header. One
# that does not takes at most 5% more room, and gives the same results on the CPU model.
# RUN: %python %s
from dataclasses import replace
from pathlib import Path

import corpus
import launches
import machine_code
from checks import check_all, require_none
from compare import GFX90A, GFX1100, exact_differences
from toolchain import HEADERS

# halves-by-release.py has the halves. Of each other name, the first and the last overload.
NOT_HALVES = r"^(?!.*(half|bfloat))"
LIMIT = 1.05
# The manual's one exception: LLVM 19 packs the four bytes in more steps.
LIMITS = {"tex1Dfetch(uchar4 *, hipTextureObject_t, int)": 1.08}
KERNELS = {k.name: k for k in corpus.in_folder(Path(__file__).parent / "Inputs/small-kernels")}
# The manual lists these.
DIFFERING = ("assert", "bits", "block", "coalesced", "heap", "tile")


def agrees(release, processor):
    listed = corpus.functions_of_hiprtc(release, processor.name, NOT_HALVES)
    ends = [*{s.name: s for s in listed}.values(), *{s.name: s for s in reversed(listed)}.values()]
    by_kernel = {s.kernel: s for s in ends}
    found = []
    for kernel in corpus.calling(list(by_kernel.values()), release):
        theirs = corpus.by_hiprtc(kernel, release, processor.name)
        ours = corpus.in_hiprtc(kernel, HEADERS, release, processor.name, ["-DDEVHDR_AS_HIPRTC"])
        assert ours.code and theirs.code, (ours.log + theirs.log)[:1000]
        found += machine_code.compare(ours.code, theirs.code, each_alone=True)

    others = {by_kernel[one.name]: one for one in found if not one.is_same}
    assert len(others) < len(found) / 8, sorted({s.name for s in others})
    larger = (s for s, one in others.items() if one.ours > LIMITS.get(str(s), LIMIT) * one.theirs)
    require_none("are larger", larger)
    problems = list(
        exact_differences(list(filter(launches.is_runnable, others)), processor, release)
    )
    assert not problems, launches.summary(problems)


def whole_kernel_agrees(release, name, *options):
    kernel = replace(KERNELS[f"{name}.hip"], options=("-std=c++17", *options))
    theirs = corpus.by_hiprtc(kernel, release)
    ours = corpus.in_hiprtc(kernel, HEADERS, release, more=["-DDEVHDR_AS_HIPRTC"])
    assert ours.code and theirs.code, (ours.log + theirs.log)[:1000]
    assert ours.log == theirs.log, ours.log
    [one] = machine_code.compare(ours.code, theirs.code)
    assert one.is_same or (name in DIFFERING and one.ours <= LIMIT * one.theirs), one


def fails_to_link(release, statement):
    kernel = corpus.Kernel("", f'extern "C" __global__ void k(int **p) {{ {statement}; }}', ())
    assert "undefined symbol" in corpus.by_hiprtc(kernel, release).log
    ours = corpus.in_hiprtc(kernel, HEADERS, release, more=["-DDEVHDR_AS_HIPRTC"])
    assert "undefined symbol" in ours.log, ours.log


NAMES = [name.removesuffix(".hip") for name in KERNELS]
RUNS = [(release, name) for release in (6, 7) for name in NAMES]
for option in "-ffast-math", "-fgpu-approx-transcendentals", "-O1":
    RUNS += [(release, "transcendentals", option) for release in (6, 7)]
RUNS += [(7, "real-atomics", "-munsafe-fp-atomics")]
check_all(whole_kernel_agrees, RUNS)
check_all(fails_to_link, [(6, "*p = new int"), (7, "delete[] *p")])
check_all(agrees, [(6, GFX90A), (7, GFX1100)])
