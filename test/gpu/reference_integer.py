"""What the bit, integer, atomic and warp wrappers should return.

Results are unbounded integers; the caller wraps them into the result's type.
"""

import operator
import struct
from collections.abc import Callable, Sequence
from typing import Any

WARP = 32


def bits(value: int, width: int) -> str:
    return format(value % (1 << width), f"0{width}b")


def signed24(value: int) -> int:
    return (value + (1 << 23)) % (1 << 24) - (1 << 23)


def cast(source: str, target: str) -> Callable[..., Any]:
    return lambda *values: struct.unpack(target, struct.pack(source, *values))[0]


def byte_perm(low: int, high: int, selector: int) -> int:
    joined = struct.pack("II", low, high)
    return int.from_bytes(bytes(joined[selector >> 4 * i & 7] for i in range(4)), "little")


def atomic(update: Callable[..., Any]) -> Callable[..., Any]:
    return lambda old, *operands: (old, update(old, *operands))


PER_THREAD: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(["__popc", "__popcll"], int.bit_count),
    **dict.fromkeys(["__ffs", "__ffsll"], lambda x: (x & -x).bit_length()),
    "__clz": lambda x: (bits(x, 32) + "1").index("1"),
    "__clzll": lambda x: (bits(x, 64) + "1").index("1"),
    "__brev": lambda x: int(bits(x, 32)[::-1], 2),
    "__brevll": lambda x: int(bits(x, 64)[::-1], 2),
    "__funnelshift_l": lambda low, high, n: int((bits(high, 32) + bits(low, 32))[n % 32 :][:32], 2),
    "__funnelshift_lc": lambda low, high, n: (high << 32 | low) << min(n, 32) >> 32,
    "__funnelshift_r": lambda low, high, n: (high << 32 | low) >> n % 32,
    "__funnelshift_rc": lambda low, high, n: (high << 32 | low) >> min(n, 32),
    "__byte_perm": byte_perm,
    "__mul24": lambda x, y: signed24(x) * signed24(y),
    "__umul24": lambda x, y: (x & 0xFFFFFF) * (y & 0xFFFFFF),
    **dict.fromkeys(["__mulhi", "__umulhi"], lambda x, y: x * y >> 32),
    **dict.fromkeys(["__mul64hi", "__umul64hi"], lambda x, y: x * y >> 64),
    **dict.fromkeys(["__hadd", "__uhadd"], lambda x, y: (x + y) >> 1),
    **dict.fromkeys(["__rhadd", "__urhadd"], lambda x, y: (x + y + 1) >> 1),
    **dict.fromkeys(["__sad", "__usad"], lambda x, y, z: abs(x - y) + z),
    **dict.fromkeys(["abs", "labs", "llabs"], abs),
    "min": min,
    "max": max,
    "__float_as_int": cast("f", "i"),
    "__float_as_uint": cast("f", "I"),
    "__int_as_float": cast("i", "f"),
    "__uint_as_float": cast("I", "f"),
    "__double_as_longlong": cast("d", "q"),
    "__longlong_as_double": cast("q", "d"),
    "__double2loint": cast("d", "q"),
    "__double2hiint": lambda x: cast("d", "q")(x) >> 32,
    "__hiloint2double": lambda high, low: cast("ii", "d")(low, high),
    "atomicAdd": atomic(operator.add),
    "atomicSub": atomic(operator.sub),
    "atomicMin": atomic(min),
    "atomicMax": atomic(max),
    "atomicAnd": atomic(operator.and_),
    "atomicOr": atomic(operator.or_),
    "atomicXor": atomic(operator.xor),
    "atomicExch": atomic(lambda _, new: new),
    "atomicCAS": atomic(lambda old, expected, new: new if old == expected else old),
    "atomicInc": atomic(lambda old, top: 0 if old >= top else old + 1),
    "atomicDec": atomic(lambda old, top: top if old == 0 or old > top else old - 1),
    "__ldg": lambda x: (x, x),
    # Their effect on other threads is checked by the kernels in examples/hip.
    **dict.fromkeys(["__syncthreads", "__syncwarp"], lambda *_: ()),
    **dict.fromkeys(["__threadfence", "__threadfence_block", "__threadfence_system"], lambda: ()),
}


def shuffle(source: Callable[[int, int, int], int]) -> Callable[..., Any]:
    """`source` maps a lane's place in its group to another, maybe outside it."""

    def result(lane: int, values: Sequence[Any], operands: Sequence[int], widths: list[int]) -> Any:
        width = widths[lane]
        place = source(lane % width, operands[lane], width)
        return values[lane - lane % width + place if 0 <= place < width else lane]

    return result


def butterfly(lane: int, values: Sequence[Any], masks: Sequence[int], widths: list[int]) -> Any:
    # Unlike the other shuffles, it may read from an earlier group.
    other = lane ^ masks[lane]
    return values[other if other // widths[lane] <= lane // widths[lane] else lane]


# Each takes a lane, then every lane's value of each argument but the mask of a
# _sync form. The block is one warp.
PER_WARP: dict[str, Callable[..., Any]] = {
    "__lane_id": lambda lane: lane,
    "__activemask": lambda _: (1 << WARP) - 1,
    "__ballot": lambda _, votes: sum(bool(vote) << i for i, vote in enumerate(votes)),
    **dict.fromkeys(["__any", "__syncthreads_or"], lambda _, votes: any(votes)),
    **dict.fromkeys(["__all", "__syncthreads_and"], lambda _, votes: all(votes)),
    "__syncthreads_count": lambda _, votes: sum(map(bool, votes)),
    "__shfl": shuffle(lambda _, lane, width: lane % width),
    "__shfl_up": shuffle(lambda place, delta, _: place - delta),
    "__shfl_down": shuffle(lambda place, delta, _: place + delta),
    "__shfl_xor": butterfly,
}
