# -U of a predefined macro, and each extension pragma, do what they do with the stock headers.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, version_of
from probe import macros, opencl
from toolchain import EXTRA, FULL, TABLE, attempt, cc1, run, stock_headers

ABOUT_THE_DEVICE = re.compile(
    r"cl(es)?_\w+|__(opencl_c|cl_clang)_\w+|__(IMAGE_SUPPORT|ENDIAN_LITTLE)__"
)


def followers(names):
    """docs/differences.md: a macro goes with the types that it promises."""
    along = {n for name in names if name in FEATURES for n in FEATURES[name]["takesAlong"]}
    return along | {"__IMAGE_SUPPORT__"} if "__opencl_c_images" in names else along


def undefines(version, triple, language):
    ours, stock = ([*cc1(version, *where), *opencl(triple, language)] for where in ([], [None]))
    names = sorted(filter(ABOUT_THE_DEVICE.fullmatch, macros(stock)))
    # docs/differences.md: what the language version requires keeps its macro.
    kept = {
        name
        for name, feature in FEATURES.items()
        if version_of(language) in feature["coreIn"] + feature["requiredIn"]
    } - {"__opencl_c_int64"}
    kept |= {"__opencl_c_images"} if version_of(language) == "2.0" else set()
    for chosen in names, names[::2], names[1::2]:
        flags = [*TABLE, *(f"-U{name}" for name in chosen)]
        left, left_by_stock = (macros([*command, *flags]).keys() for command in (ours, stock))
        require_none("outlive -U", (left & set(chosen)) - left_by_stock - kept)
        require_none("go with -U", (left_by_stock & set(names)) - left - followers(chosen))

    # Mesa and clspv pass this, and the stock headers still give them the types.
    source = (
        "#ifdef __opencl_c_int64\n#error\n#endif\nulong2 f(ulong x) { return abs(x) + ULONG_MAX; }"
    )
    for command in [*stock, *TABLE], [*ours, *TABLE], [*ours, *FULL]:
        run([*command, "-U__opencl_c_int64", "-x", "cl", "-fsyntax-only", "-"], source)


def takes_pragmas(version, triple, language):
    text = "".join(path.read_text() for path in stock_headers(version).glob("opencl-c*.h"))
    names = sorted({*re.findall(r"OPENCL EXTENSION (\w+)", text), *FEATURES})
    lines = [
        f"#pragma OPENCL EXTENSION {n} : {word}" for n in names for word in ("enable", "disable")
    ]

    def complaints(headers, path):
        command = [*cc1(version, *headers), *opencl(triple, language), *path]
        done = attempt([*command, "-x", "cl", "-fsyntax-only", "-"], "\n".join(lines) + "\n")
        assert done.returncode == 0, done.stderr
        return {lines[int(n) - 1] for n in re.findall(r"^<stdin>:(\d+):", done.stderr, re.M)}

    by_stock = complaints([None], FULL)
    assert by_stock and len(by_stock) < len(lines)
    require_none("warn", (complaints([], FULL) | complaints([], EXTRA)) - by_stock)
    require_none("warn with the table", complaints([], TABLE) - complaints([None], TABLE))


CASES = [
    *(
        (v, "spir64", language)
        for v in (14, 19, 22, 23)
        for language in ("CL1.2", "CL2.0", "CL3.0")
    ),
    (22, "spirv64", "CLC++2021"),
    (22, "amdgcn-amd-amdhsa", "CL2.0"),
    (22, "nvptx64-nvidia-cuda", "CL1.1"),
    (23, "spir64", "CL3.1"),
    (23, "amdgcn-amd-amdhsa", "CL3.1"),
]
check_all(undefines, CASES)
check_all(takes_pragmas, CASES)
