import os
import sys
from pathlib import Path
from typing import Any

TESTS = Path(__file__).resolve().parent
HARNESS = TESTS.parent / "harness"
sys.path.insert(0, str(HARNESS))

import toolchain
from lit_format import SOURCE_SUFFIXES, EachClang

# lit provides these.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

BUILD = toolchain.DEVHDR.parents[1]
VENDORS = f"{sys.executable} {HARNESS / 'vendors.py'}"

config.name = "devhdr"
config.test_format = EachClang(BUILD / "test/left-out.txt", is_quick="quick" in lit_config.params)
config.suffixes = [*SOURCE_SUFFIXES, ".test", ".py"]
config.excludes = ["lit.cfg.py", "Inputs"]
config.test_source_root = str(TESTS)
config.test_exec_root = str(BUILD / "test/lit")

config.substitutions = [
    ("%table", " ".join(toolchain.TABLE)),
    ("%full", " ".join(toolchain.FULL)),
    ("%extra", " ".join(toolchain.EXTRA)),
    ("%hiprtc6", f"{VENDORS} hiprtc-ours --offload-arch=gfx942 %s"),
    ("%hiprtc7", f"{VENDORS} hiprtc7-ours --offload-arch=gfx942 %s"),
    ("%devhdr", str(toolchain.DEVHDR)),
    ("%python", sys.executable),
    ("%root", str(toolchain.ROOT)),
    ("%headers", str(toolchain.HEADERS)),
    ("%build", str(BUILD)),
    ("%tools", str(toolchain.TOOLS)),
    ("%rocm52", str(toolchain.ROCM_5_2)),
    ("%rocm", str(toolchain.ROCM_6_4)),
    ("%pocl", str(toolchain.POCL)),
    ("%libdevice", str(toolchain.LIBDEVICE)),
    ("%cuda_path", str(toolchain.CUDA)),
    ("%hip_path", str(toolchain.HIP)),
]
config.environment.update(
    PATH=os.pathsep.join(
        [str(toolchain.DEVHDR.parent), str(toolchain.LLVM_BIN), os.environ["PATH"]]
    ),
    HOME=config.test_exec_root,
    PYTHONPATH=os.pathsep.join([str(HARNESS), str(HARNESS / "emulator")]),
    DEVHDR=str(toolchain.DEVHDR),
    DEVHDR_TOOLS=str(toolchain.TOOLS),
    LIBCLC=str(toolchain.LIBCLC),
    ROCM_BITCODE=str(toolchain.ROCM_6_4),
    CUDA_PATH=str(toolchain.CUDA),
)
