"""Inputs for each wrapper's kernel, and the outputs that they should give."""

import math
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cuda import C_TYPES
from reference_integer import PER_THREAD, PER_WARP, WARP
from reference_math import APPROXIMATE, DOMAINS, EXACT, LIBM, rounded
from wrappers import Wrapper, element

WARPS = 8
THREADS = WARPS * WARP


@dataclass
class Case:
    """`expected` has a tuple for each thread: any result, then each pointer's target."""

    inputs: list[list[Any]]
    expected: list[tuple[Any, ...]]
    tolerance: float = 0


def convert(value: Any, kind: str) -> Any:
    return C_TYPES[kind](value).value


def sample(kind: str, dice: random.Random, domain: tuple[float, float] = (-4, 4)) -> list[Any]:
    if kind in ("float", "double"):
        return [convert(dice.uniform(*domain), kind) for _ in range(THREADS)]
    # Small values meet each other and the edges; large ones fill every bit.
    values = (dice.randint(-2, 2) if i % 2 else dice.getrandbits(64) for i in range(THREADS))
    return [convert(value, kind) for value in values]


def each_thread(function: Callable[..., Any], inputs: list[list[Any]]) -> list[tuple[Any, ...]]:
    results = (function(*(column[i] for column in inputs)) for i in range(THREADS))
    return [result if isinstance(result, tuple) else (result,) for result in results]


def warp_case(name: str, kinds: list[str], dice: random.Random) -> Case:
    mask = [[(1 << WARP) - 1] * THREADS] * name.endswith("_sync")
    inputs = [sample(kind, dice) for kind in kinds[len(mask) :]]
    if "shfl" in name:
        inputs[1] = [dice.randrange(WARP) for _ in range(THREADS)]
        inputs[2] = [WARP >> (i // WARP % 4) for i in range(THREADS)]
    elif inputs:
        inputs[0][: 2 * WARP] = [0] * WARP + [2] * WARP
    function = PER_WARP[name.removesuffix("_sync")]
    expected: list[tuple[Any, ...]] = [
        (function(lane, *(column[start : start + WARP] for column in inputs)),)
        for start in range(0, THREADS, WARP)
        for lane in range(WARP)
    ]
    return Case(mask + inputs, expected)


def rounding_case(stem: str, mode: str, kinds: list[str], result: str, dice: random.Random) -> Case:
    domain = DOMAINS.get(stem, (0, 4e6) if "unsigned" in result else (-4e6, 4e6))
    inputs = [sample(kind, dice, domain) for kind in kinds]
    operation = EXACT["convert" if "2" in stem else stem[1:]]
    return Case(
        inputs,
        each_thread(lambda *v: rounded(operation(*map(Fraction, v)), result, mode), inputs),
    )


def math_case(name: str, kinds: list[str], dice: random.Random) -> Case:
    stem = name if name in APPROXIMATE else name.removeprefix("__").removesuffix("f")
    inputs = [sample(kind, dice) for kind in kinds]
    inputs[0] = sample(kinds[0], dice, DOMAINS.get(stem, (-4, 4)))
    if stem in ("ldexp", "scalbn", "powi"):
        inputs[1] = [dice.randint(-8, 8) for _ in range(THREADS)]
    elif stem in ("jn", "yn"):
        inputs = [[i % 4 for i in range(THREADS)], sample(kinds[1], dice, (1, 9))]
    elif stem == "remquo":  # Only three bits of the quotient are promised.
        inputs[1] = sample(kinds[1], dice, (0.6, 4))
    elif stem.startswith("is") or stem == "signbit":
        inputs[0][:4] = [math.inf, -math.inf, math.nan, -0.0]
    tolerance = 1e-5 if name.startswith("__") else 2e-6 if "float" in kinds else 1e-14
    return Case(inputs, each_thread(APPROXIMATE[stem], inputs), tolerance)


def next_after(kind: str) -> Callable[[float, float], float]:
    function = LIBM.nextafterf if kind == "float" else LIBM.nextafter
    function.restype, function.argtypes = C_TYPES[kind], [C_TYPES[kind]] * 2
    return function


def case_for(wrapper: Wrapper) -> Case:
    """Raises KeyError for a wrapper that has no reference."""
    name, result = wrapper["name"], element(wrapper["result"])
    kinds = [element(parameter) for parameter in wrapper["parameters"]]
    dice = random.Random(name)
    if name.removesuffix("_sync") in PER_WARP:
        return warp_case(name, kinds, dice)
    if match := re.fullmatch(r"__(\w+)_(r[nzud])", name):
        return rounding_case(match[1], match[2], kinds, result, dice)
    if name not in PER_THREAD and not name.startswith("nextafter"):
        return math_case(name, kinds, dice)

    inputs = [sample(kind, dice) for kind in kinds]
    if name == "__syncwarp":
        inputs = [[(1 << WARP) - 1] * THREADS]
    elif name in ("min", "max"):
        # C converts both arguments before it compares them.
        alike = [[convert(value, result) for value in column] for column in inputs]
        return Case(inputs, each_thread(PER_THREAD[name], alike))
    elif name == "atomicCAS":
        inputs[1][::3] = inputs[0][::3]
    return Case(inputs, each_thread(PER_THREAD.get(name) or next_after(result), inputs))
