"""Compares what a kernel can call on the table path with what opencl-c.h declares."""

import re
from collections.abc import Iterable

from probe import callable_overloads, declared
from toolchain import FULL, Arguments, attempt, run

Overloads = dict[str, set[str]]
Prototype = tuple[str, str]


def names_in(command: Arguments) -> set[str]:
    return {function.name for function in declared(command).values()} - {"printf"}


def in_full_header(command: Arguments, names: Iterable[str]) -> Overloads:
    return callable_overloads([*command, *FULL], names)


def _beyond(these: Overloads, those: Overloads) -> list[Prototype]:
    return [(name, kind) for name in these for kind in these[name] - those.get(name, set())]


def _compiling(command: Arguments, prototypes: list[Prototype]) -> set[Prototype]:
    """Those that a call with just their parameter types compiles for, with their result type."""
    if not prototypes:
        return set()
    lines = ["#pragma OPENCL EXTENSION cl_khr_fp16 : enable"]
    for number, (name, kind) in enumerate(prototypes):
        result, _, rest = kind.partition(" (")
        # A private pointer reaches a generic parameter, whether or not it can be named.
        types = rest[:-1].replace("__generic", "__private").split(", ")
        types = [] if types in (["void"], [""]) else types
        parameters = ", ".join(f"{spelling} a{i}" for i, spelling in enumerate(types))
        call = f"{name}({', '.join(f'a{i}' for i in range(len(types)))})"
        check = f"__typeof__({call}) got; {result} *wanted = &got" if result != "void" else call
        lines.append(f"void call{number}({parameters}) {{ {check}; }}")
    strict = ["-Werror", "-Wno-ignored-pragmas", "-ferror-limit", "0", "-fno-spell-checking"]
    log = attempt([*command, *strict, "-x", "cl", "-fsyntax-only", "-"], "\n".join(lines)).stderr
    failed = {int(line) for line in re.findall(r"^<stdin>:(\d+):\d+: error", log, re.MULTILINE)}
    return {prototype for line, prototype in enumerate(prototypes, 2) if line not in failed}


def surplus(command: Arguments, found: Overloads, full: Overloads) -> set[Prototype]:
    """What a kernel can call although opencl-c.h does not have it."""
    run([*command, "-x", "cl", "-fsyntax-only", "-"])  # Or every call would fail.
    return _compiling(command, _beyond(found, full))


def _twins(kind: str) -> set[str]:
    """The overloads that may serve the calls of this one."""
    # Clang's header also lets an atomic_intptr_t take an unsigned operand, and the reverse.
    kind = re.sub(r"^(u?long) (\(volatile [^,]*), u?long\b", r"\1 \2, \1", kind)
    return {kind, re.sub(r"__(global|local|private)", "__generic", kind)}


def lacking(command: Arguments, found: Overloads, full: Overloads) -> set[Prototype]:
    """What opencl-c.h has, and neither that overload nor a twin serves."""
    absent = _beyond(full, found)
    with_twin = [(name, kind) for name, kind in absent if _twins(kind) & found.get(name, set())]
    return set(absent) - _compiling(command, with_twin)
