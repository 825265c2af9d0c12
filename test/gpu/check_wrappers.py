#!/usr/bin/env python3
"""Runs devhdr_hip.h on an NVIDIA GPU, against the same kernels built by NVRTC.

`build` needs what `./dev test` installs, but no GPU. `check` needs the CUDA
driver and nothing else, so the folder can move to another machine in between.
`check` also writes nvidia-results.json there, to replace the one beside this script.
"""

import argparse
import json
import lzma
import multiprocessing
import pickle
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

import corpus
import launches
import oracle
from cuda_driver import Module
from toolchain import ROOT, attempt
from vendors import nvrtc, remembered
from wrappers import Signature, batches, device_compile, source

LANES = 32
# Clang and NVRTC are free to fuse different multiplications and additions. Where they do, in
# these functions and in CuPy's, neither may fuse any.
FUSED_DIFFERENTLY = r"(pow|tgamma|y[01n]|(cu|hip)Cmul)f?"
NVRTC_UNFUSED, CLANG_UNFUSED = ["--fmad=false"], ["-ffp-contract=off"]
# NVRTC's own results for these depend on the architecture; for the rest, sm_90's stand.
BY_ARCHITECTURE = r"(__hfma2?|__hcmadd|h2?tanh_approx)\(__hip_bfloat16.*"
# Under Clang, libdevice takes the approximate square root in these.
INEXACT, ULPS = r"(jn|norm)f?\(.*", 4


@dataclass
class Job:
    """One source, built by NVRTC and by each of our configurations."""

    theirs: bytes
    ours: dict[str, bytes]
    # A signature's inputs are large, and are made when it runs.
    cases: Sequence[Signature | launches.Launch]


class Builder:
    def __init__(self, configurations: Sequence[str], pattern: str) -> None:
        self.configurations, self.pattern = configurations, pattern
        self.problems: list[str] = []

    def ours(self, text: str, options: Sequence[str], only: str = "") -> dict[str, bytes]:
        built = {}
        for configuration in [only] if only else self.configurations:
            version, processor = configuration.split(":")
            command = [*device_compile(int(version), processor), *options, "-w", "-O3", "-S"]
            done = attempt([*command, "-o", "-", "-"], text)
            if done.returncode == 0:
                built[configuration] = done.stdout.encode()
            else:
                self.problems += re.findall(".*error.*", done.stderr)[:3]
        return built

    def signatures(self) -> Iterator[Job]:
        listed = [s for s in launches.runnable("sm_90") if re.search(self.pattern, str(s))]
        # HIP's older class has no counterpart here, and its code is the same on every target.
        listed = [s for s in listed if not re.search(r"\bhip_bfloat16", str(s))]
        unfused = [s for s in listed if re.fullmatch(FUSED_DIFFERENTLY, s.name)]
        varying = [s for s in listed if re.fullmatch(BY_ARCHITECTURE, str(s))]
        for batch in batches([s for s in listed if s not in unfused + varying], 150):
            yield self.calls(batch)
        if unfused:
            yield self.calls(unfused, fuse=False)
        if varying:
            yield from (self.calls(varying, only=one) for one in self.configurations)

    def calls(self, batch: Sequence[Signature], fuse: bool = True, only: str = "") -> Job:
        for_nvrtc, for_clang = ([], []) if fuse else (NVRTC_UNFUSED, CLANG_UNFUSED)
        processor = only.split(":")[1:]
        reference = oracle.of_nvidia(batch, *processor)
        for s in batch:
            if s in reference.mistyped:
                self.problems.append(f"{s}: NVRTC does not return {s.result}")
            elif s not in reference.covered and not only:
                self.problems.append(f"{s}: nothing says what it should give")
        theirs = remembered(nvrtc, reference.source, ["-w", *for_nvrtc], *processor)
        assert theirs.code, theirs.log
        return Job(theirs.code, self.ours(source(batch), for_clang, only), reference.covered)

    def files(self) -> Iterator[Job]:
        for file in (file for file in launches.KERNELS if re.search(self.pattern, file.name)):
            text = launches.text_of(file)
            theirs = remembered(nvrtc, text)
            assert theirs.code, theirs.log
            yield Job(theirs.code, self.ours(text, ["-DOURS"]), launches.in_file(file))

    def ufuncs(self) -> Iterator[Job]:
        for kernel in (k for k in corpus.cupy_ufuncs() if re.search(self.pattern, k.name)):
            if theirs := remembered(nvrtc, kernel.source, [*kernel.options, *NVRTC_UNFUSED]).code:
                options = [*corpus.our_options(kernel), *CLANG_UNFUSED]
                launch = launches.of_arrays(kernel.name, "ufunc", kernel.arrays)
                yield Job(
                    theirs, self.ours(kernel.source, options, self.configurations[0]), [launch]
                )


def build(folder: Path, configurations: Sequence[str], pattern: str) -> list[str]:
    builder = Builder(configurations, pattern)
    jobs = [*builder.signatures(), *builder.files(), *builder.ufuncs()]
    on_amd = launches.runnable("gfx90a")
    to_record = set(map(str, on_amd)) - set(map(str, oracle.of_amd(on_amd, LANES).covered))
    to_record |= {launch.title for file in launches.KERNELS for launch in launches.in_file(file)}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "jobs.xz").write_bytes(lzma.compress(pickle.dumps((jobs, to_record)), preset=1))
    print(f"built {sum(len(job.cases) for job in jobs)} kernels")
    return builder.problems


def run_job(job: Job) -> tuple[dict[str, str], list[str]]:
    """A digest of each of NVRTC's results, and where ours differ."""
    digests: dict[str, str] = {}
    problems: list[str] = []
    title = f"the module of {', '.join(map(str, job.cases)):.60}"
    try:
        theirs, ours = Module(job.theirs), {name: Module(ptx) for name, ptx in job.ours.items()}
        for case in job.cases:
            launch = launches.of_signature(case, LANES) if isinstance(case, Signature) else case
            if not theirs.has(launch):
                continue
            title = launch.title
            expected = theirs.run(launch)
            digests[title] = launch.digest(expected)
            for name, module in ((name, m) for name, m in ours.items() if m.has(launch)):
                tolerance = ULPS * bool(re.fullmatch(INEXACT, title))
                differences = launch.differences(module.run(launch), expected, tolerance)
                problems += (f"{name} {difference}" for difference in differences)
    except AssertionError as error:
        problems.append(f"{title} ended its job: {error}")
    return digests, problems


def check(folder: Path) -> list[str]:
    jobs, to_record = pickle.loads(lzma.decompress((folder / "jobs.xz").read_bytes()))
    digests: dict[str, str] = {}
    problems = []
    # A kernel that faults or hangs spoils its process.
    with multiprocessing.get_context("fork").Pool(8, maxtasksperchild=1) as pool:
        for found, differing in pool.imap(run_job, jobs):
            digests = found | digests
            problems += differing
    recorded = {title: digests[title] for title in sorted(to_record & set(digests))}
    (folder / "nvidia-results.json").write_text(json.dumps(recorded, indent=0) + "\n")
    print(f"ran {len(digests)} kernels; {len(problems)} differences")
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", nargs="?", choices=["build", "check"], help="default: both")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/gpu")
    parser.add_argument("--match", default="", help="a regular expression for what to build")
    parser.add_argument(
        "--with",
        dest="configurations",
        nargs="+",
        default=["22:sm_90"],
        metavar="CLANG:ARCH",
        help="default: 22:sm_90. CuPy's kernels are built with the first alone",
    )
    options = parser.parse_args()
    problems = []
    if options.step != "check":
        problems += build(options.folder, options.configurations, options.match)
    if options.step != "build":
        problems += check(options.folder)
    sys.exit(launches.summary(problems) or None)


if __name__ == "__main__":
    main()
