"""The time and memory of the commands whose input has no size; scaling.py has the others."""

from pathlib import Path

from measure import afresh, megabytes, milliseconds, print_head, print_row
from toolchain import DEVHDR, LIBDEVICE, ROCM_6_4, ROOT, Arguments


def report(scratch: Path) -> None:
    out = scratch / "out"
    dump = ROOT / "test/inputs/devices/pocl-and-nvidia.clinfo.json"
    commands: dict[str, Arguments] = {
        "generate": afresh(out, "generate"),
        "generate --profile": afresh(out, "generate", "--profile", "minimal"),
        **{name: [DEVHDR, name] for name in ("features", "builtins", "wrappers", "profiles")},
        "explain": [DEVHDR, "explain", "fma"],
        "flags": [DEVHDR, "flags", "--profile", "minimal"],
        "import-clinfo": [DEVHDR, "import-clinfo", dump, "--device", "0"],
        "verify, ROCm 6.4": [DEVHDR, "verify", ROCM_6_4 / "ocml.bc", ROCM_6_4 / "ockl.bc"],
        "verify, libdevice": [DEVHDR, "verify", LIBDEVICE],
    }
    print_head("command", "ms", "MB")
    for name, command in commands.items():
        print_row(name, f"{milliseconds(command)[0]:.0f}", f"{megabytes(command):.0f}")
