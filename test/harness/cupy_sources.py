"""Takes the kernels out of CuPy's Python files."""

import ast
import contextlib
import itertools
import re
import string
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

# NumPy's names and codes for a sample of types: each further one only costs time.
DTYPES = {
    "float16": "__half",
    "float32": "float",
    "float64": "double",
    "int32": "int",
    "int64": "long long",
    "complex64": "thrust::complex<float>",
    "complex128": "thrust::complex<double>",
}
OTHER_DTYPES = ("int8", "int16", "uint8", "uint16", "uint32", "uint64")
TYPE_CODES = {"f": "float", "d": "double", "i": "int", "l": "long long", "?": "bool"}
TYPE_CODES |= {"F": DTYPES["complex64"], "D": DTYPES["complex128"]}


def _calls(file: Path) -> list[tuple[str, tuple[Any, ...], dict[str, Any]]]:
    """The kernels that a file of CuPy defines on import. CuPy itself would need a GPU."""
    calls = []

    def recorder(kind: str) -> Any:
        return lambda *arguments, **named: calls.append((kind, arguments, named))

    cupy = SimpleNamespace(
        **{kind: recorder(kind) for kind in ("RawKernel", "RawModule", "create_ufunc")},
        **DTYPES,
        **dict.fromkeys(OTHER_DTYPES, "int"),
        dtype=lambda name: name,
        promote_types=lambda one, other: one if one == other else None,
    )
    scope = {"cupy": cupy, "_core": cupy, "get_typename": cupy.dtype, "string": string}
    scope |= {"product": itertools.product, "runtime": SimpleNamespace(is_hip=False)}
    for top in ast.parse(file.read_text()).body:
        for statement in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(statement, ast.Assign | ast.FunctionDef):
                # Whatever needs more of CuPy than the above is left out.
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([statement], []), file, "exec"), scope)
    return calls


def _module(code: str, name: str = "", name_expressions: Sequence[str] = (), **_: Any) -> str:
    kernels = re.findall(r"__global__[^;{]*?(\w+)\s*\((?!\d)", code)
    instances = dict.fromkeys(
        e for e in name_expressions if "<" in e and e.split("<")[0] in kernels
    )
    return code + "".join(f"\ntemplate __global__ decltype({e}) {e};" for e in instances) + "\n"


def _ufunc(
    name: str, ops: Sequence[Any], routine: str = "", preamble: str = "", **_: Any
) -> tuple[str, tuple[str, ...]] | None:
    """The loop around the first of its real, or else complex, floating-point forms."""
    forms = [(op, routine) if isinstance(op, str) else op for op in ops]
    usable = (f for f in forms if set(f[0]) <= {*TYPE_CODES, *"->"} and set(f[0]) & set("fdFD"))
    codes, body = next(usable, ("", ""))
    if not isinstance(body, str) or not body:
        return None
    inputs, outputs = codes.split("->")
    names = [f"in{n}" for n in range(len(inputs))] + [f"out{n}" for n in range(len(outputs))]
    types = tuple(TYPE_CODES[code] for code in inputs + outputs)
    pairs = list(zip(types, names, strict=True))
    source = (
        f"#include <cupy/complex.cuh>\n#include <cupy/carray.cuh>\n"
        f"{''.join(f'typedef {t} {n}_type;' for t, n in pairs)}\n{preamble}\n"
        f'extern "C" __global__ void ufunc({", ".join(f"{t} *{n}_" for t, n in pairs)}) {{\n'
        "  const ptrdiff_t i = blockIdx.x * blockDim.x + threadIdx.x;\n"
        f"  {''.join(f'{t} &{n} = {n}_[i];' for t, n in pairs)}\n  {body};\n}}\n"
    )
    return source, types


def read(package: Path) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each kernel's name and source, and for an element-wise function the types of its arrays."""
    for file in sorted(package.parent.glob("cupy*/**/*.py")):
        if not re.search(r"Raw(Kernel|Module)\(|create_ufunc\(", file.read_text()):
            continue
        for number, (kind, arguments, named) in enumerate(_calls(file)):
            if kind != "create_ufunc":
                yield f"{file.stem.strip('_')}_{number}", _module(*arguments, **named), ()
            elif loop := _ufunc(*arguments, **named):
                yield arguments[0], *loop
