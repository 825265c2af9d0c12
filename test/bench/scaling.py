"""Each interface on an input of the usual size, and on one ten times as large."""

import contextlib
import json
import os
import shutil
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

import slices
from measure import KERNELS, afresh, milliseconds, print_head, print_row
from running import HIPRTC_7_2, POCL_7, build
from toolchain import DEVHDR, FULL, LIBCLC, Arguments, cc1, clang, devhdr_json, run

# What is timed, its usual size, and its milliseconds.
Rows = Iterator[tuple[str, str, float]]
CALLS = ["sin", "cbrt", "erfc", "exp2", "floor", "log1p", "rsqrt", "tanh"]
UNUSED = "".join(f"#define UNUSED_@_{n}(x) ((x) * {n}) /* As headers have. */\n" for n in range(20))


def timed(*command: str | Path) -> float:
    return milliseconds(command, rounds=1)[0]


def write(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def function(number: int) -> str:
    """About a kilobyte, in OpenCL C or HIP, with names of its own."""
    body = f"DEVICE float f@(float x@) {{ return {CALLS[number % len(CALLS)]}(x@) + @; }}\n"
    return (UNUSED + body).replace("@", str(number))


def sources(times: int) -> dict[str, tuple[str, str]]:
    """By what grows in it, a source's usual size and its text."""
    headers = [write(f"{n}.h", function(n)) for n in range(70 * times)]
    return {
        "one source": ("30 kB", "".join(map(function, range(30 * times)))),
        "includes": ("70 files", "".join(f'#include "{name}"\n' for name in headers)),
    }


def slicing(times: int) -> Rows:
    for name, (size, text) in sources(times).items():
        for language in "opencl", "hip":
            taken = [slices.seconds_to_cut(text.encode(), ["-I."], "k", language) for _ in range(9)]
            yield f"`devhdr_slice`, {name}, {language}", size, statistics.median(taken) * 1e3
        yield f"`slice`, {name}", size, timed(*afresh(Path("slice"), "slice", write("k.cl", text)))
        for label, headers in ("its own header", None), ("that slice", Path("slice")):
            to_bitcode = ["-triple", "spir64", "-DDEVICE=", "-emit-llvm-bc", "-O0", "k.cl"]
            yield f"Clang on {label}", size, timed(*cc1(22, headers), *FULL, *to_bitcode)
    files = [write(f"{n}.cl", function(n)) for n in range(30 * times)]
    yield "`slice`, sources", "30 files", timed(*afresh(Path("slice"), "slice", *files))


def running(times: int) -> Rows:
    """A build is a process's second, on an empty cache."""
    ways: dict[str, Arguments] = {"": [], " under `run`": [DEVHDR, "run", "--"]}
    for label, before in ways.items():
        script = "/bin/true;" * 20 * times
        yield f"A shell script{label}", "20 programs", timed(*before, "sh", "-c", script)
        script = "OCL_ICD_VENDORS=pocl.icd clinfo --list;" * times
        yield f"`clinfo --list`{label}", "1 run", timed(*before, "sh", "-c", script)
    for runtime, device in (POCL_7, ""), (HIPRTC_7_2, "__device__"):
        for name, (size, text) in sources(times).items():
            options = [f"-I{Path.cwd()}", f"-DDEVICE={device}"]
            jobs = [{"source": source, "options": options} for source in (function(0), text)]
            for label, before in ways.items():
                outcome = build(runtime, jobs, bool(before), Path(f"cache of {name}"))[-1]
                assert outcome["status"] == 0, outcome["log"]
                assert outcome.get("verdict", "sliced") == "sliced", outcome["verdict"]
                yield f"{runtime.name}{label}, {name}", size, outcome["wall"] * 1e3


def defs(extensions: int) -> str:
    """Each has constants, built-ins, library functions and wrappers."""
    return write(
        "more.td",
        f"""def Real : Generic<[Float, Double, Half]>;
        def Wide : Generic<[Float, Double]>;
        def Acme : Library<"__acme_", DeviceHeader<"acme.h", "">>;
        foreach i = 1...{extensions} in {{
          defvar id = "x"#i;
          def cl_#id : Extension<"">;
          let when = !cast<Feature>("cl_"#id) in {{
            def : Enumeration<"CLK_"#id#"_{{A,B,C,D,E}}", 0>;
            def : Builtins<["f{{1,2,3,4,5}}"#id], GenFloat, [GenFloat, GenFloat]>;
            def : Builtins<["g"#id], GenInteger, [GenInteger]>;
            def : Builtins<["h"#id], Gen<[Float]>, [Gen<[Float]>, Int]>;
          }}
          def : Functions<Acme, ["f{{1,2,3,4}}"#id#"_$suffix"], Real, [Real]>;
          foreach name = ["u", "v", "w"] in
            def : Portable<name#id, Wide, [Wide], "sin($0)">;
        }}""",
    )


def commands(times: int) -> Rows:
    out, more = Path("out"), ["--defs", defs(100 * times)]
    yield "`generate --defs`", "100 extensions", timed(*afresh(out, "generate", *more))
    yield "`editor --defs`", "100 extensions", timed(DEVHDR, "editor", *more)
    names = dict.fromkeys(w["name"] for w in devhdr_json("wrappers") if w["name"].isidentifier())
    only = ",".join(list(names)[: 30 * times])
    yield "`generate --only`", "30 names", timed(*afresh(out, "generate", "--only", only))

    files = [shutil.copy(KERNELS / "math.hip", f"{n}.hip") for n in range(500 * times)]
    entries = [{"directory": os.getcwd(), "file": f, "command": f"hipcc -c {f}"} for f in files]
    write("compile_commands.json", json.dumps(entries))
    yield "`editor`, with a compile database", "500 files", timed(DEVHDR, "editor")

    options = [word for n in range(10 * times) for word in (f"-DN{n}=1", "--fmad=false")]
    yield "`flags --nvrtc`", "20 options", timed(DEVHDR, "flags", "--nvrtc", "--", *options)

    # It exits with 1, since the library has gaps.
    verify = ["sh", "-c", '"$@" || test $? = 1', "-", str(DEVHDR), "verify", "--clang", clang(22)]
    libraries = [shutil.copy(LIBCLC / "nvptx64--nvidiacl.bc", f"{n}.bc") for n in range(times)]
    yield "`verify --profile`", "1 libclc", timed(*verify, "--profile=libclc_nvptx64", *libraries)


def in_cmake(times: int) -> Rows:
    run(["cmake", "--install", DEVHDR.parents[1], "--prefix", "prefix"])
    head = "cmake_minimum_required(VERSION 3.21)\nproject(user NONE)\nfind_package(devhdr)\n"
    targets = [f"headers{n}" for n in range(2 * times)]
    rules = "".join(f"devhdr_add_headers({name} PROFILE minimal)\n" for name in targets)
    write("CMakeLists.txt", head + rules)
    configure = ["cmake", "-GNinja", "-Bbuild", f"-DCMAKE_PREFIX_PATH={Path.cwd()}/prefix"]
    compile = ["cmake", "--build", "build", "-j1"]
    for step, command in {
        "configuring": configure,
        "from clean": [*compile, "--clean-first"],
        "nothing changed": compile,
    }.items():
        yield f"`devhdr_add_headers`, {step}", "2 targets", timed(*command)


def report(scratch: Path) -> None:
    def rows(kind: Callable[[int], Rows], times: int) -> list[tuple[str, str, float]]:
        folder = scratch / f"{kind.__name__}{times}"
        folder.mkdir()
        with contextlib.chdir(folder):
            return list(kind(times))

    print_head("ms", "the usual size", "at that", "at ten times", "ratio", words=2)
    for kind in slicing, running, commands, in_cmake:
        for (name, size, usual), (*_, large) in zip(rows(kind, 1), rows(kind, 10), strict=True):
            print_row(name, size, f"{usual:.1f}", f"{large:.1f}", f"{large / usual:.1f}")
