#!/usr/bin/env python3
"""Runs devhdr_hip.h on an NVIDIA GPU, against the same kernels built by NVRTC.

`build` needs what `./dev test` installs, but no GPU. `check` needs the CUDA
driver and nothing else, so the folder can move to another machine in between.
`check` also writes nvidia-results.json there, to replace the one beside this script.
"""

import json
import multiprocessing
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "harness"))

import corpus
import launches
import oracle
from cuda_driver import Module
from steps import load, parser_for, save
from toolchain import attempt, nvrtc_flags
from vendors import nvrtc, remembered
from wrappers import Signature, batches, device_compile, source

LANES = 32
KERNELS = [*launches.KERNELS, *sorted(Path(__file__).with_name("kernels").glob("*.hip"))]
# Which of a kernel's own products are fused with a sum is each compiler's choice.
UNFUSED = ("--fmad=false",)
# NVRTC fuses a step inside these functions of libdevice, and Clang can fuse only all or none. The
# bounds are in units in the last place, and docs/nvrtc.md gives them. Unfused, they are exact.
BOUNDS = {r"y[01]\(double\)": 1, r"yn\(int, double\)|.*ordersOfYn": 8}
BOUNDS |= {r"jnf?\(int, float\)": 4, r".*ordersOfJnf": 64}
# NVRTC's own results for these depend on the architecture; for the rest, sm_90's stand.
BY_ARCHITECTURE = r"(__hfma2?|__hcmadd|h2?tanh_approx)\(__hip_bfloat16.*"


@dataclass
class Job:
    """One source, built by NVRTC and by each of our configurations."""

    theirs: bytes
    ours: dict[str, bytes]
    # A signature's inputs are large, and are made when it runs.
    cases: Sequence[Signature | launches.Launch]
    # NVRTC's, which Clang was given in translation.
    options: Sequence[str] = ()


class Builder:
    def __init__(self, configurations: Sequence[str], pattern: str) -> None:
        self.configurations, self.pattern = configurations, pattern
        self.problems: list[str] = []

    def ours(self, text: str, options: Sequence[str], only: str = "") -> dict[str, bytes]:
        built = {}
        for configuration in [only] if only else self.configurations:
            version, processor = configuration.split(":")
            command = [*device_compile(int(version), processor), *nvrtc_flags(*options), "-w"]
            done = attempt([*command, "-S", "-o", "-", "-"], text)
            if done.returncode == 0:
                built[configuration] = done.stdout.encode()
            else:
                self.problems += re.findall(".*error.*", done.stderr)[:3]
        return built

    def signatures(self, options: Sequence[str] = ()) -> Iterator[Job]:
        listed = [s for s in launches.runnable("sm_90") if re.search(self.pattern, str(s))]
        # HIP's older class has no counterpart here, and its code is the same on every target.
        listed = [s for s in listed if not re.search(r"\bhip_bfloat16", str(s))]
        if options:
            listed = [s for s in listed if re.search(r"\bfloat2?\b|Complex|^h", f"{s} {s.result}")]
        varying = [s for s in listed if re.fullmatch(BY_ARCHITECTURE, str(s))]
        for batch in batches([s for s in listed if s not in varying], 150):
            yield self.calls(batch, options)
        if varying:
            yield from (self.calls(varying, options, one) for one in self.configurations)

    def calls(self, batch: Sequence[Signature], options: Sequence[str], only: str = "") -> Job:
        processor = only.split(":")[1:]
        reference = oracle.of_nvidia(batch, *processor)
        for s in batch:
            if s in reference.mistyped:
                self.problems.append(f"{s}: NVRTC does not return {s.result}")
            elif s not in reference.covered and not only:
                self.problems.append(f"{s}: nothing says what it should give")
        theirs = remembered(nvrtc, reference.source, ["-w", *options], *processor)
        assert theirs.code, theirs.log
        return Job(theirs.code, self.ours(source(batch), options, only), reference.covered, options)

    def files(self, options: Sequence[str] = ()) -> Iterator[Job]:
        for file in (file for file in KERNELS if re.search(self.pattern, file.name)):
            if options and file.stem != "ranges":
                continue
            text = launches.text_of(file)
            theirs = remembered(nvrtc, text, options)
            assert theirs.code, theirs.log
            ours = self.ours(text, ["-DOURS", *options])
            yield Job(theirs.code, ours, launches.in_file(file), options)

    def ufuncs(self) -> Iterator[Job]:
        for kernel in (k for k in corpus.cupy_ufuncs() if re.search(self.pattern, k.name)):
            options = [*kernel.options, *UNFUSED]
            if theirs := remembered(nvrtc, kernel.source, options).code:
                ours = self.ours(kernel.source, options, self.configurations[0])
                yield Job(theirs, ours, [launches.of_arrays(kernel.name, "ufunc", kernel.arrays)])


def build(folder: Path, builder: Builder, variants: Sequence[str]) -> list[str]:
    jobs = [*builder.signatures(), *builder.files(), *builder.ufuncs()]
    for options in map(str.split, variants):
        jobs += [*builder.signatures(options), *builder.files(options)]
    on_amd = launches.runnable("gfx90a")
    to_record = set(map(str, on_amd)) - set(map(str, oracle.of_amd(on_amd, LANES).covered))
    to_record |= {launch.title for file in launches.KERNELS for launch in launches.in_file(file)}
    save(folder / "jobs.xz", (jobs, to_record))
    print(f"built {sum(len(job.cases) for job in jobs)} kernels")
    return builder.problems


def run_job(job: Job) -> tuple[dict[str, str], list[str]]:
    """A digest of each of NVRTC's results, and where ours differ."""
    digests: dict[str, str] = {}
    problems: list[str] = []
    running = f"the module of {', '.join(map(str, job.cases)):.60}"
    try:
        theirs, ours = Module(job.theirs), {name: Module(ptx) for name, ptx in job.ours.items()}
        for case in job.cases:
            launch = launches.of_signature(case, LANES) if isinstance(case, Signature) else case
            if not theirs.has(launch):
                continue
            title = " ".join([launch.title, *job.options])
            running = f"NVRTC's {title}"
            expected = theirs.run(launch)
            digests[title] = launch.digest(expected)
            bounds = (n for pattern, n in BOUNDS.items() if re.fullmatch(pattern, launch.title))
            bound = 0 if UNFUSED[0] in job.options else next(bounds, 0)
            for name, module in ((name, m) for name, m in ours.items() if m.has(launch)):
                running = f"{name} {title}"
                differences = launch.differences(module.run(launch), expected, bound)
                problems += (" ".join([name, *job.options, each]) for each in differences)
    except AssertionError as error:
        problems.append(f"{running} ended its job: {error}")
    return digests, problems


def check(folder: Path) -> list[str]:
    jobs, to_record = load(folder / "jobs.xz")
    digests: dict[str, str] = {}
    problems = []
    # A kernel that faults or hangs spoils its process.
    with multiprocessing.get_context("fork").Pool(14, maxtasksperchild=1) as pool:
        for found, differing in pool.imap(run_job, jobs):
            digests = found | digests
            problems += differing
    recorded = {title: digests[title] for title in sorted(to_record & set(digests))}
    (folder / "nvidia-results.json").write_text(json.dumps(recorded, indent=0) + "\n")
    print(f"ran {len(digests)} kernels; {len(problems)} differences")
    return problems


def main() -> None:
    parser = parser_for(__doc__, "check", "what to build")
    parser.add_argument(
        "--with",
        dest="configurations",
        nargs="+",
        default=["22:sm_90"],
        metavar="CLANG:ARCH",
        help="default: 22:sm_90. CuPy's kernels are built with the first alone",
    )
    parser.add_argument(
        "--also",
        action="append",
        default=[],
        metavar="'OPTION...'",
        help="also compare the functions of floats under these options of NVRTC's",
    )
    options = parser.parse_args()
    problems = []
    if options.step != "check":
        problems += build(
            options.folder, Builder(options.configurations, options.match), options.also
        )
    if options.step != "build":
        problems += check(options.folder)
    sys.exit(launches.summary(problems) or None)


if __name__ == "__main__":
    main()
