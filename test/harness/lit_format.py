"""A lit format that runs a test's RUN lines in bash, once for each Clang."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

from lit import Test, TestRunner, formats

import toolchain
from toolchain import LEFT_OUT_NOTICE, LEFT_OUT_STATUS, clang, missing_tools

SOURCE_SUFFIXES = (".cl", ".hip", ".cu", ".c", ".cpp")
# `./dev check` runs the tests that are source files, and these, on one Clang.
QUICK_SCRIPTS = "cli/*.test"
QUICK_CLANG = 22


def clangs_for(test: Path) -> list[int]:
    """`CLANG: 14 19` lists the versions, and `NEEDS: 23` gives the oldest."""
    text = test.read_text(errors="replace")
    if listed := re.search(r"CLANG:([ \d]+)", text):
        versions = [int(version) for version in listed[1].split()]
    elif test.suffix not in SOURCE_SUFFIXES:
        versions = [22]
    else:
        versions = [19, 22, 23] if re.search(r"%(hip|cuda)(cfg)?\b", text) else [15, 19, 22, 23]
    oldest = re.search(r"NEEDS: (\d+)", text)
    versions = [version for version in versions if not oldest or version >= int(oldest[1])]
    assert versions, "the test would be skipped"
    return versions


def folder_of(test: Any) -> Path:
    """Where the test runs. It starts empty, and %t is a path in it."""
    return Path(TestRunner.getTempPaths(test)[1] + ".tmp")


def commands_for(test: Any, version: int) -> list[str]:
    driver = toolchain.driver(version)
    folder = folder_of(test)
    substitutions = [
        ("%cc1", shlex.join(toolchain.cc1(version))),
        ("%clang_path", clang(version)),
        ("%clang", shlex.join(driver)),
        (r"%hip\b", shlex.join([*driver, *toolchain.HIP_FLAGS])),
        ("%hipcfg", shlex.join([*driver, *toolchain.HIP_CONFIG])),
        (r"%cuda\b", shlex.join([*driver, *toolchain.CUDA_WITHOUT_CONFIG])),
        ("%cudacfg", shlex.join([*driver, *toolchain.CUDA_FLAGS, *toolchain.NVIDIA_HEADERS])),
        ("%version", str(version)),
        ("%split", "split-file %s %t && cd %t"),
        *TestRunner.getDefaultSubstitutions(test, str(folder), str(folder / "t")),
    ]
    lines = TestRunner.applySubstitutions(TestRunner.parseIntegratedTestScript(test), substitutions)
    return [re.sub(r"^%dbg\(.*?\)", "", line) for line in lines]


def script_for(test: Any, version: int) -> str:
    """The test's commands, up to the first that names a tool that is not installed."""

    def leave_out(tools: set[str]) -> str:
        return f"echo {LEFT_OUT_NOTICE}{' '.join(tools)}; exit {LEFT_OUT_STATUS}"

    if missing := missing_tools(clang(version)):
        return leave_out(missing)
    script = ""
    for command in commands_for(test, version):
        if missing := missing_tools(command):
            return script + leave_out(missing)
        # -e alone would let the first half of `a && b` fail.
        script += command + "\ntest $? = 0\n"
    return script


def run_with(test: Any, version: int) -> subprocess.CompletedProcess[str]:
    folder = folder_of(test)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return subprocess.run(
        ["bash", "-euxo", "pipefail", "-c", script_for(test, version)],
        cwd=folder,
        env=test.config.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )


class EachClang(formats.ShTest):  # type: ignore[misc]
    """Unlike lit's own format, it fails on an error inside a loop."""

    def __init__(self, left_out_log: Path, is_quick: bool) -> None:
        super().__init__()
        self.left_out_log = left_out_log
        self.is_quick = is_quick

    def versions_for(self, test: Any) -> list[int]:
        path = Path(test.getSourcePath())
        if not self.is_quick:
            return clangs_for(path)
        is_fast = path.suffix in SOURCE_SUFFIXES or path.match(QUICK_SCRIPTS)
        return [QUICK_CLANG] if is_fast and QUICK_CLANG in clangs_for(path) else []

    def getTestsForPath(self, *arguments: Any) -> list[Any]:
        return [test for test in super().getTestsForPath(*arguments) if self.versions_for(test)]

    def execute(self, test: Any, _: Any) -> Any:
        missing: set[str] = set()
        finished = False
        for version in self.versions_for(test):
            done = run_with(test, version)
            wanted = re.findall(rf"^{LEFT_OUT_NOTICE}(.*)", done.stdout, re.MULTILINE)
            if done.returncode not in (0, LEFT_OUT_STATUS if wanted else 0):
                return Test.Result(Test.FAIL, f"{done.stdout}\nThis failed with Clang {version}.")
            missing.update(*map(str.split, wanted))
            finished |= done.returncode == 0
        if not missing:
            return Test.Result(Test.PASS)

        report = f"{'/'.join(test.path_in_suite)} needs {', '.join(sorted(missing))}"
        if os.environ.get("CI"):
            return Test.Result(Test.FAIL, report)
        with self.left_out_log.open("a") as log:
            print(report + " (the rest of it ran)" * finished, file=log)
        return Test.Result(Test.PASS if finished else Test.UNSUPPORTED, report)
