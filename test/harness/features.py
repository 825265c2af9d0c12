"""The features in the defs, from which the exhaustive tests derive."""

from typing import Any

from probe import macros
from toolchain import TABLE, Arguments, devhdr_json

FEATURES: dict[str, dict[str, Any]] = {f["name"]: f for f in devhdr_json("features")}

# What -D can switch on. A keyword needs -cl-ext=.
DEFINABLE = [
    name
    for name, feature in FEATURES.items()
    if feature["owner"] == "header" and name != "__opencl_c_read_write_images"
]


def version_of(language: str) -> str:
    """The OpenCL C version that a -cl-std stands for."""
    return {"CLC++1.0": "2.0", "CLC++2021": "3.0"}.get(language, language[2:])


def claimed(command: Arguments) -> set[str]:
    return macros([*command, *TABLE]).keys() & FEATURES.keys()


def switch_all_on(command: Arguments, language: str) -> list[str]:
    """Flags that add what this compiler does not know to what it claims."""
    has = claimed(command)
    return [
        f"-D{name}=1"
        for name in DEFINABLE
        if name not in has and FEATURES[name]["since"] <= version_of(language)
    ]
