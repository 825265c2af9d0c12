"""Opens real kernels in clangd, and lists the errors in those that Clang compiles."""

import shlex
import shutil
from collections.abc import Iterator
from pathlib import Path

import corpus
from clangd import Clangd, set_up
from toolchain import CUPY, attempt, driver, need


def in_opencl(version: int, step: int, folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each `step`-th kernel under `folder`, and its false errors. Stock Clang is the judge."""
    need(folder)
    project = set_up(f"opencl-{folder.name}-{version}")
    shutil.copytree(folder, project, dirs_exist_ok=True)
    with Clangd(version, project) as editor:
        for file in sorted(project.rglob("*.cl"))[::step]:
            errors = editor.errors(file)
            command = [*driver(version), "--target=spir64", "-fsyntax-only", str(file)]
            if errors and all(
                attempt([*command, f"-cl-std={language}"]).returncode != 0
                for language in ("CL1.2", "CL3.0")
            ):
                continue
            yield file.name, errors


def in_cupy(version: int, step: int, vendor: str) -> Iterator[tuple[str, list[str]]]:
    """The same for CuPy's kernels, in a project whose commands give only their include folders."""
    need(CUPY)
    suffix = "hip" if vendor == "hiprtc" else "cu"
    kernels = corpus.cupy_kernels()[::step]
    files = {f"{number}_{k.name}.{suffix}": k for number, k in enumerate(kernels)}
    commands = {file: shlex.join(["clang++", *k.options]) for file, k in files.items()}
    project = set_up(f"cupy-{suffix}-{version}", "--no-sdk", commands=commands)
    with Clangd(version, project) as editor:
        for file, kernel in files.items():
            errors = editor.errors(Path(project, file), kernel.source)
            command = [*corpus.clang_command(kernel, vendor, version, link=False), "-fsyntax-only"]
            if not errors or attempt([*command, "-"], kernel.source).returncode == 0:
                yield file, errors
