# On each PoCL a build gives the same status, log, answers and code with `devhdr run` as without.
# RUN: %python %s
import json
from pathlib import Path

from checks import check_all
from running import POCL_3, POCL_7, build, code_of, host, seen_by_program, start

SLICED, AGAIN = "sliced", "it failed on the slice"


def kernel(body, before="", **more):
    return {"source": f"{before}kernel void k(global float *p) {{ {body} }}\n", **more}


Path("folder").mkdir()
Path("folder/shape.h").write_text("#define SHAPE(x) _cl_erfc(x) + cospi(x)\n")
Path("here.h").write_text("#define HERE(x) cbrt(x)\n")
IMAGE = {"source": "kernel void k(global int *p, image2d_t i) { *p = get_image_width(i); }"}

CASES = {
    "no options": (SLICED, kernel("*p = sin(*p) + get_global_id(0);")),
    "empty options": (SLICED, kernel("*p = cos(*p);", options=[])),
    "rewritten options": (
        SLICED,
        kernel("*p = F(*p);", options=["-D", ' F="(exp )"', "-cl-denorms-are-zero", "-Werror"]),
    ),
    "renamed": (SLICED, kernel("*p = _cl_tgamma(*p);")),
    "pasted": (SLICED, kernel("*p = TO(int)(*p);", "#define TO(t) convert_##t##_sat\n")),
    "includes": (
        SLICED,
        kernel(
            "*p = SHAPE(HERE(*p));",
            '#include <shape.h>\n#include "here.h"\n',
            options=["-I", "folder"],
        ),
    ),
    "computed include": (
        SLICED,
        kernel(
            "*p = SHAPE(*p);",
            "#define S(x) #x\n#define Q(x) S(x)\n#include Q(WHERE/shape.h)\n",
            options=["-DWHERE=folder"],
        ),
    ),
    "headers": (
        SLICED,
        kernel("*p = f(*p);", '#include "a/f.h"\n', headers={"a/f.h": "#define f logb"}),
    ),
    "warning": (SLICED, kernel("int i = 1.5f; sin(*p); *p = __LINE__;", "\n\n#warning mine\n")),
    "byte-order mark": (SLICED, kernel("int i = 1.5f;\r\n*p = __LINE__;", "\ufeff")),
    "no new include": (
        SLICED,
        kernel("", '#if __has_include("opencl-c-extra.h")\n#error found\n#endif\n'),
    ),
    "own function": (
        SLICED,
        kernel("*p = work_group_any(1);", "int f();\n#define work_group_any\n"),
    ),
    "PoCL's own macros": (
        SLICED,
        kernel("*p = f(*p);", "float _CL_OVERLOADABLE _CL_READNONE f(float x) { return x; }\n"),
    ),
    "error": (AGAIN, kernel("*p = sin(p, 2);", "\n")),
    "ambiguous": (
        AGAIN,
        kernel("atomic_fetch_add((global atomic_uintptr_t *)p, 1);", options=["-cl-std=CL3.0"]),
    ),
    "unlinked": (AGAIN, kernel("*p = absent(*p);", "float absent(float);\n")),
    "warning as error": (AGAIN, kernel("int i = 1.5f;", options=["-Werror"])),
    "bad option": (AGAIN, kernel("", options=["-O9"])),
    "an extension that PoCL lacks": (
        "the options define 'cl_khr_kernel_clock'",
        kernel(
            "*p = clock_read_device();",
            options=["-Dcl_khr_kernel_clock", "-D__opencl_c_kernel_clock_scope_device"],
        ),
    ),
    "a macro that breaks PoCL's header": ("the options define 'p'", kernel("", options=["-Dp=1"])),
    "images in 1.1": ("PoCL's header lacks", IMAGE | {"options": ["-cl-std=CL1.1"]}),
    "2.0": ("-cl-std=CL2.0 is not tested", kernel("*p = 2;", options=["-cl-std=CL2.0"])),
    "debugging": ("with -g", kernel("*p = nothing;", options=["-g"])),
}


def same_outcomes(runtime):
    jobs = [job for _, job in CASES.values()]
    cache = Path(runtime.name.replace(" ", "-"))
    stock, ours = build(runtime, jobs, False, cache / "stock"), build(runtime, jobs, True, cache)
    for (name, (verdict, _)), expected, found in zip(CASES.items(), stock, ours, strict=True):
        assert found["verdict"].startswith(verdict), (name, found["verdict"])
        assert seen_by_program(found) == seen_by_program(expected), (name, found, expected)
        assert code_of(runtime, found) == code_of(runtime, expected), name
        assert verdict != SLICED or (found["status"] == 0 and found["code"]), (name, found)

    # Another process finds them all in PoCL's cache, with their warnings.
    names = [name for name, (verdict, _) in CASES.items() if verdict == SLICED]
    first = dict(zip(CASES, ours, strict=True))
    warm = build(runtime, [CASES[name][1] for name in names], True, cache)
    for name, found in zip(names, warm, strict=True):
        assert not found["code"] and seen_by_program(found) == seen_by_program(first[name]), name
    ours_files = {f.name for f in cache.iterdir()} - {"stock", "pocl"}
    assert not ours_files, ours_files


def sees_changes(runtime):
    """An edited include, and options from PoCL's environment, reach the slice."""
    folder = Path(runtime.name.replace(" ", "_"))
    folder.mkdir()
    job = kernel("*p = F(G(*p));", "#include <f.h>\n", headers={"unused.h": "\n"})
    for function in "sinh", "cosh":
        (folder / "f.h").write_text(f"#define F {function}\n")
        flags = f"-I{folder} -DG=logb"
        (found,) = build(runtime, [job], True, folder, POCL_EXTRA_BUILD_FLAGS=flags)
        assert found["verdict"] == SLICED and function in code_of(runtime, found), found
        assert found["options"] == flags + "\0", found


def is_quiet(runtime):
    jobs = json.dumps([CASES["headers"][1]])
    quiet = ["env", "-u", "DEVHDR_VERBOSE", *host(runtime)]
    done = start(runtime, quiet, True, Path("quiet"), jobs)
    assert not done.errors and not done.verdicts, done


for check in same_outcomes, sees_changes, is_quiet:
    check_all(check, [(POCL_3,), (POCL_7,)])
