# A feature that is off leaves no built-in behind. The oracle is the stock header
# of Clang 23, whose -cl-ext reaches nearly every feature.
# RUN: %python %s
import re

from checks import check_all, require_none
from features import FEATURES, claimed
from probe import callable_overloads, declared, opencl
from toolchain import EXTRA, FULL, LLVM_BIN, cc1, run

TARGET = opencl("spir64", "CL3.0")
OURS = [*cc1(23), *TARGET]
STOCK = [*cc1(23, None), *TARGET]
ALL_OURS = declared([*OURS, *FULL])
ALL_STOCK = declared([*STOCK, *FULL])

# Stock removes these with 3D image writes, though they write nothing; see docs/differences.md.
READS_3D_IMAGE = r"_Z\d+(read|get)_image.*image3d_rw"


def leaves_nothing(name):
    feature = FEATURES[name]
    ours = declared([*OURS, feature["switchOff"], *FULL])

    stock_off = [*STOCK, "-cl-ext=" + ",".join(f"-{n}" for n in [name, *feature["takesAlong"]])]
    if name == "__opencl_c_images":
        # The stock header does not parse without them.
        require_none("take an image", (s for s in ours if re.search("ocl_(image|sampler)", s)))
    else:
        stock = declared([*stock_off, *FULL])
        left = (ALL_STOCK.keys() - stock.keys()) & ours.keys()
        require_none("left behind", (s for s in left if not re.match(READS_3D_IMAGE, s)))

    if name == "__opencl_c_int64":
        # With 32-bit pointers, size_t is no long.
        narrow = declared([*cc1(23), *opencl("spir", "CL3.0"), feature["switchOff"], *FULL])
        prototypes = run([LLVM_BIN / "llvm-cxxfilt"], "\n".join(narrow)).splitlines()
        require_none("take a long", (p for p in prototypes if re.search(r"\blong\b", p)))
        return  # The table guards nothing by it; see docs/differences.md.

    gone = {f.name for f in ALL_OURS.values()} - {f.name for f in ours.values()}
    still_there = callable_overloads([*OURS, feature["switchOff"], *EXTRA], gone)
    require_none("still in the table", still_there)


check_all(leaves_nothing, ((name,) for name in sorted(claimed(OURS))))
