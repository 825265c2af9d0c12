"""A lit format that runs a test's RUN lines in bash, once for each Clang."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

from lit import Test, TestRunner, formats

from toolchain import cc1, clang, driver

SOURCE_SUFFIXES = (".cl", ".hip", ".cu", ".c", ".cpp")


def clangs_for(test: Path) -> list[int]:
    """`CLANG: 14 19` lists the versions, and `NEEDS: 23` gives the oldest."""
    text = test.read_text(errors="replace")
    versions = [15, 19, 22, 23] if test.suffix in SOURCE_SUFFIXES else [22]
    if listed := re.search(r"CLANG:([ \d]+)", text):
        versions = [int(version) for version in listed[1].split()]
    oldest = re.search(r"NEEDS: (\d+)", text)
    versions = [version for version in versions if not oldest or version >= int(oldest[1])]
    assert versions, "the test would be skipped"
    return versions


def script_for(test: Any, version: int) -> str:
    substitutions = [
        ("%cc1", shlex.join(cc1(version))),
        ("%clang_path", clang(version)),
        ("%clang", shlex.join(driver(version))),
        ("%version", str(version)),
        ("%split", "split-file %s %t && cd %t"),
        *TestRunner.getDefaultSubstitutions(test, *TestRunner.getTempPaths(test)),
    ]
    lines = TestRunner.applySubstitutions(TestRunner.parseIntegratedTestScript(test), substitutions)
    # -e alone would let the first half of `a && b` fail.
    return "".join(re.sub(r"^%dbg\(.*?\)", "", line) + "\ntest $? = 0\n" for line in lines)


class EachClang(formats.ShTest):  # type: ignore[misc]
    """Unlike lit's own format, it fails on an error inside a loop."""

    def execute(self, test: Any, _: Any) -> Any:
        folder = Path(TestRunner.getTempPaths(test)[1] + ".tmp")
        for version in clangs_for(Path(test.getSourcePath())):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            done = subprocess.run(
                ["bash", "-euxo", "pipefail", "-c", script_for(test, version)],
                cwd=folder,
                env=test.config.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
            if done.returncode != 0:
                return Test.Result(Test.FAIL, done.stdout)
        return Test.Result(Test.PASS)
