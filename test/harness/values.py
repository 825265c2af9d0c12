"""Arrays of a device's types: filling them with telling values, and comparing them."""

import functools
import math
import random
import re
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Scalar:
    """A value of it is the integer that its bits spell."""

    bits: int
    signed: bool = False
    # Of a floating-point type, the bits after the point.
    fraction: int = 0

    @property
    def sign(self) -> int:
        return 1 << self.bits - 1

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction)

    def is_nan(self, value: int) -> bool:
        return self.fraction != 0 and value % self.sign > self.infinity

    def encode(self, number: float) -> int:
        if not self.fraction:
            return int(number) % (1 << self.bits)
        if abs(number) > self.decode(self.infinity - 1):
            return self.infinity + self.sign * (number < 0)
        packed = struct.pack({10: "e", 52: "d"}.get(self.fraction, "f"), number)
        return int.from_bytes(packed[-self.bits // 8 :], "little")

    def decode(self, value: int) -> float:
        if not self.fraction:
            return value - 2 * (value & self.sign) * self.signed
        code = {10: "e", 52: "d"}.get(self.fraction, "f")
        packed = value.to_bytes(self.bits // 8, "little").rjust(struct.calcsize(code), b"\0")
        return float(struct.unpack(code, packed)[0])

    def pack(self, values: Sequence[int]) -> bytes:
        return struct.pack(f"{len(values)}{self._code}", *values)

    def unpack(self, data: bytes) -> tuple[int, ...]:
        return struct.unpack(f"{len(data) * 8 // self.bits}{self._code}", data)

    @property
    def _code(self) -> str:
        return {8: "B", 16: "H", 32: "I", 64: "Q"}[self.bits]


FLOAT, DOUBLE = Scalar(32, fraction=23), Scalar(64, fraction=52)
HALF, BFLOAT = Scalar(16, fraction=10), Scalar(16, fraction=7)
INTEGER_BITS = {"bool": 8, "char": 8, "short": 16, "int": 32, "": 32, "long": 64, "longlong": 64}
FLOATING = [
    (r"float([1-4])?", FLOAT),
    (r"double([1-4])?(?:_\d\da)?", DOUBLE),
    (r"(?:(?:__)?half|_Float16)(2)?(?:_raw)?", HALF),
    (r"(?:(?:__)?(?:nv_|hip_)?bfloat16|__bf16)(2)?(?:_raw)?", BFLOAT),
]


@functools.cache
def layout(type: str) -> tuple[Scalar, int] | None:
    """Its scalar and how many of them it holds, unless it is no such thing."""
    type = {"size_t": "ulong", "ptrdiff_t": "long"}.get(type, type)
    if match := re.fullmatch(r"(?:\w+::)?(?:cu|hip|complex<)(\w*?)(?:Complex|>)", type):
        type = f"{match[1].lower() or 'float'}2"
    for pattern, scalar in FLOATING:
        if match := re.fullmatch(pattern, type):
            return scalar, int(match[1] or 1)
    joined = type.replace(" ", "")
    match = re.fullmatch(r"(unsigned|u|signed|)([a-z]*)([1-4])?", joined)
    if match and match[2] in INTEGER_BITS:
        return Scalar(INTEGER_BITS[match[2]], not match[1].startswith("u")), int(match[3] or 1)
    return None


def parts(type: str) -> tuple[Scalar, int]:
    known = layout(type)
    assert known, f"nothing is known of {type}"
    return known


def _edges(scalar: Scalar) -> list[int]:
    if not scalar.fraction:
        powers = (n + d for n in (1 << 15, 1 << 24, scalar.sign) for d in (-1, 0, 1))
        numbers = [0, 1, -1, 2, -2, 3, 8, 31, 32, 33, 63, 64, 255, 2049, 65520, *powers]
        return [scalar.encode(n) for n in numbers]
    both_signs = [0, 1, scalar.infinity, *map(scalar.encode, (0.5, 1, 2.5, 2**31))]
    others = [1 << scalar.fraction, scalar.infinity - 1, scalar.infinity | 1 << scalar.fraction - 1]
    others += map(scalar.encode, (1.5, 2, 3, 65520, 2**32, 2**63))
    others.append(scalar.encode(0.5) - 1)  # A careless `round` takes it up.
    return [*both_signs, *(value | scalar.sign for value in both_signs), *others]


def _random(scalar: Scalar, dice: random.Random) -> int:
    kind = dice.randrange(5)
    if kind == 0:
        value = dice.getrandbits(scalar.bits)
        return 0 if scalar.is_nan(value) else value
    if kind == 1:
        return scalar.encode(dice.uniform(-1, 1) if scalar.fraction else dice.randint(-4, 4))
    if kind == 2:
        return scalar.encode(dice.uniform(-9, 9) if scalar.fraction else dice.randint(0, 70))
    sign = dice.choice((1, -1))
    if kind == 3 and not scalar.fraction:
        return scalar.encode(sign * dice.getrandbits(dice.randint(1, scalar.bits)))
    # At or next to a tie of a narrower type, where rounding twice goes wrong.
    digits = dice.choice([n for n in (3, 9, 12, 25, 54) if n <= (scalar.fraction or scalar.bits)])
    tie = dice.getrandbits(digits) | 1 | 1 << digits - 1
    if scalar.fraction:
        value = scalar.encode(sign * math.ldexp(tie, dice.randint(-26, 18) - digits))
        return value + dice.randint(-1, 1) * (0 < value % scalar.sign < scalar.infinity)
    return scalar.encode(
        sign * (tie << dice.randint(0, scalar.bits - digits)) + dice.randint(-1, 1)
    )


@functools.cache
def sample(type: str, position: int, count: int) -> bytes:
    """The arrays at positions 0 and 1 begin with every pair of edge values."""
    scalar, width = parts(type)
    dice, edges = random.Random(f"{scalar} {position}"), _edges(scalar)
    size = len(edges)
    pairs = [divmod(i, size) for i in range(size * size)]
    rows = [
        [
            edges[((low, high, low + high * position)[min(position, 2)] + n) % size]
            for n in range(width)
        ]
        for high, low in pairs
    ]
    rows += ([_random(scalar, dice) for _ in range(width)] for _ in range(count - len(rows)))
    values = [value for row in rows[:count] for value in row]
    return scalar.pack([value & 1 for value in values] if type == "bool" else values)


@functools.cache
def every_value(type: str) -> bytes:
    """All 65,536 values of a 16-bit type, in each of its members."""
    scalar, width = parts(type)
    return scalar.pack([i * (1 + 2 * 4321 * n) % 65536 for i in range(65536) for n in range(width)])


def filled(type: str, numbers: Iterable[float]) -> bytes:
    scalar, width = parts(type)
    numbers = map(bool, numbers) if type == "bool" else numbers
    return scalar.pack([scalar.encode(number) for number in numbers for _ in range(width)])


def rows(type: str, array: bytes) -> list[tuple[float, ...]]:
    """The members of each element."""
    scalar, width = parts(type)
    numbers = list(map(scalar.decode, scalar.unpack(array)))
    return list(zip(*(numbers[n::width] for n in range(width)), strict=True))


def show(type: str, array: bytes, index: int) -> str:
    size = len(filled(type, [0]))
    return "|".join(str(n) for row in rows(type, array[index * size :][:size]) for n in row)


def canonical(type: str, array: bytes) -> bytes:
    """With one NaN for all: nobody promises its sign or payload."""
    scalar, _ = parts(type)
    if not scalar.fraction:
        return array
    sign, infinity = scalar.sign, scalar.infinity
    return scalar.pack([sign - 1 if v % sign > infinity else v for v in scalar.unpack(array)])


def plain(type: str, array: bytes) -> bytes:
    """With 0 for each NaN, subnormal and -0."""
    scalar, _ = parts(type)
    smallest = 1 << scalar.fraction if scalar.fraction else 0
    return scalar.pack(
        [0 if v % scalar.sign < smallest or scalar.is_nan(v) else v for v in scalar.unpack(array)]
    )


def distances(type: str, ours: bytes, theirs: bytes) -> dict[int, float]:
    """By index, how many units in the last place lie between the elements that differ."""
    if ours == theirs:
        return {}
    scalar, width = parts(type)
    found: dict[int, float] = {}
    pairs = zip(*(scalar.unpack(canonical(type, array)) for array in (ours, theirs)), strict=True)
    for index, (a, b) in enumerate(pairs):
        if a != b:
            near = scalar.fraction and not scalar.is_nan(a) and not scalar.is_nan(b)
            found[index // width] = max(
                found.get(index // width, 0), abs(a - b) if near else math.inf
            )
    return found
