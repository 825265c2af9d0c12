# On each processor __smid reads registers that LLVM has a name for there, or is an error.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all
from toolchain import DEVHDR, attempt, driver, run
from wrappers import device_compile

KERNEL = "#include <devhdr_hip.h>\n__global__ void k(unsigned *out) { *out = __smid(); }"
# Their guides give the fields. The register has the same name on gfx1250, and other fields.
DOCUMENTED = re.compile(r"gfx([6-9]\w\w|10\w\w|11[05][0-3]|120\w|(9|9-4|10-\d|11|12)-generic)")


def reads_known_registers(version, processor):
    command = device_compile(version, processor, link=False, headers=Path("only"))
    done = attempt([*command, "-O1", "-S", "-o-", "-"], KERNEL)
    if not DOCUMENTED.fullmatch(processor):
        assert "__smid has no lowering" in done.stderr, done.stderr
        return
    registers = set(re.findall(r"s_getreg_b32 \w+, hwreg\((\w+)", done.stdout))
    assert registers, done.stderr
    assert all(re.fullmatch(r"HW_REG_(WAVE_)?(HW_ID1?|XCC_ID)", r) for r in registers), registers


run([DEVHDR, "generate", "-o", "only", "--only", "__smid"])
listing = attempt([*driver(23), "--target=amdgcn", "-print-supported-cpus"]).stderr
processors = re.findall(r"gfx[\w-]+", listing)
assert {"gfx90a", "gfx1250"} <= set(processors)
check_all(reads_known_registers, [(23, processor) for processor in processors])
