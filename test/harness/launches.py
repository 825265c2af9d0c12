"""What to run a kernel on, and whether two builds of it left the same behind."""

import hashlib
import math
import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import values
from wrappers import Signature, element, offered

THREADS, BLOCK, RESULTS = 1024, 256, 64
KERNELS = sorted((Path(__file__).parents[1] / "inputs/kernels").glob("*.hip"))

# No two runs agree on these, or they end the kernel.
UNREPEATABLE = r".*(clock(64)?|trap|brkpt|abort|smid|nanosleep|prof_trigger|assert.*)"
UNREPEATABLE += r"|__(barrier_sync.*|cluster.*|threadfence_cluster|named_sync|cvta_.*|is[A-Z].*)"
# The arguments that must lie in a range: by name, their positions and the range.
RANGES: dict[str, tuple[list[int], Sequence[float]]] = {
    r"[jy]nf?|r?normf?": ([0], range(1, 5)),
    r"[jy]nf?": ([1], [0, 1e-30, 1e-3, *(n / 7 for n in range(200))]),
    r"operator(<<|>>)=?": ([1], range(8)),
    r"__fns(32|64)?": ([1], range(32)),
    r"__bitextract_u\d\d": ([1, 2], range(16)),
    r"__bitinsert_u\d\d": ([2, 3], range(16)),
}
# On AMD these are wider: all that hipRTC defines, or that the manual states a bound for.
AMD_RANGES: dict[str, tuple[list[int], Sequence[float]]] = {
    r"[jy]nf?": ([0], range(-3, 31)),
    r"__fns64": ([1], range(64)),
    r"__bitextract_u64": ([1, 2], range(33)),
    r"__bitinsert_u\d\d": ([2, 3], range(70)),
}


def _no_opposite_zeros(*numbers: float) -> bool:
    """In any lane of two operands."""
    lanes = zip(numbers, numbers[len(numbers) // 2 :], strict=False)
    return not any(a == b and math.copysign(1, a) != math.copysign(1, b) for a, b in lanes)


# The arguments for which a function on AMD gives what it gives on NVIDIA, where that is not all.
COMMON_GROUND: dict[str, Callable[..., object]] = {
    # These are casts in HIP, so beyond their range they are undefined.
    r"__half2short_": lambda x: -(2**15) <= x < 2**15,
    r"__half2ll_": math.isfinite,
    r"__half2u(short|ll)_": lambda x: 0 <= x < math.inf,
    # The model has the host's maximum, which may take either zero.
    r"__h(max|min)2?(_nan)?\(": _no_opposite_zeros,
    # On every argument, halves-by-release.py holds these to ROCm 7's.
    r"__hb?ne2?(_mask)?\(": lambda *numbers: not any(map(math.isnan, numbers)),
    r"__hisinf\(": lambda x: x != -math.inf,
    r"__h(fma2?|cmadd)\(__hip_bfloat16": lambda *numbers: all(1 / 8 < abs(x) < 8 for x in numbers),
}


@dataclass(frozen=True)
class Launch:
    title: str
    kernel: str
    types: tuple[str, ...]
    arrays: tuple[bytes, ...]
    grid: tuple[int, int, int] = (THREADS // BLOCK, 1, 1)
    block: tuple[int, int, int] = (BLOCK, 1, 1)
    # How many elements of an output belong to each thread.
    results: int = 1

    def __str__(self) -> str:
        return self.title

    def differences(
        self, ours: Sequence[bytes], theirs: Sequence[bytes], tolerance: float = 0
    ) -> Iterator[str]:
        """`tolerance` is in units in the last place."""
        for number, (type, a, b) in enumerate(zip(self.types, ours, theirs, strict=True)):
            apart = {i: d for i, d in values.distances(type, a, b).items() if d > tolerance}
            if apart:
                # One for each result of a thread, or else the first and the last.
                indices = [*{i % self.results: i for i in apart}.values(), min(apart)][:8]
                shown = (
                    f"{self._place(i)} gave {values.show(type, a, i)}, "
                    f"not {values.show(type, b, i)}"
                    for i in sorted(set(indices))
                )
                count = f"{len(apart)} differ in array {number}, by up to {max(apart.values())} ulp"
                yield f"{self.title}: {count}: {'; '.join(shown)}"

    def digest(self, outputs: Sequence[bytes]) -> str:
        """Of the results on which AMD should agree with NVIDIA."""
        joined = b"".join(map(values.canonical, self.types, outputs))
        for pattern, holds in COMMON_GROUND.items():
            if re.match(pattern, self.title):
                results = values.rows(self.types[0], values.canonical(self.types[0], outputs[0]))
                inputs = zip(*map(values.rows, self.types[1:], self.arrays[1:]), strict=True)
                pairs = zip(results, inputs, strict=True)
                joined = repr([r for r, row in pairs if holds(*sum(row, ()))]).encode()
        return hashlib.sha256(joined).hexdigest()[:8]

    def _place(self, index: int) -> str:
        thread, result = divmod(index, self.results)
        pairs = zip(self.types, self.arrays, strict=True)
        inputs = ", ".join(values.show(type, array, thread) for type, array in pairs if any(array))
        return f"{f'result {result} of ' * (self.results > 1)}thread {thread} ({inputs})"


def is_runnable(signature: Signature) -> bool:
    """Functions that take textures, groups or raw memory are run by the files in kernels/."""
    spellings = (signature.result, *signature.parameters)
    return (
        not re.fullmatch(UNREPEATABLE, signature.name)
        and "textures" not in signature.header
        and not any(s.endswith("void *") for s in spellings)
        and all(map(values.layout, signature.arrays))
    )


def runnable(processor: str, *flags: str) -> list[Signature]:
    return list(filter(is_runnable, offered(processor, *flags)))


def summary(problems: Sequence[str]) -> str:
    """Overloads tend to fail alike, so this has one line for each name and kind of problem."""
    alike: dict[str, list[str]] = {}
    for problem in problems:
        alike.setdefault(re.sub(r"\(.*?\)|\d+ differ in.*| return .*", "", problem), []).append(
            problem
        )
    return "\n".join(
        f"{one}{f' (and {len(rest)} more)' * bool(rest)}" for one, *rest in alike.values()
    )


def crosses_lanes(signature: Signature) -> bool:
    return bool(
        re.search(r"shfl|sync|ballot|lane|activemask|^__(any|all|match|mbcnt)", signature.name)
    )


def _lane_argument(signature: Signature, position: int, lanes: int) -> list[int] | None:
    """Masks and widths must agree within a warp, and votes should sometimes be unanimous."""
    name, everyone = signature.name, (1 << lanes) - 1
    dice, threads = random.Random(position), range(THREADS)
    has_mask = name.endswith(("_sync", "syncwarp"))
    if has_mask and position == 0:
        # In every other warp, the odd and the even lanes work apart.
        apart = "shfl" not in name
        return [everyone // 3 << i % 2 if apart and i // lanes % 2 else everyone for i in threads]
    if "shfl" not in name:
        is_vote = position == has_mask and re.search("any|all|ballot|syncthreads", name)
        votes = [(0, 2, dice.randrange(-1, 3), i % 2)[i // BLOCK] for i in threads]
        return votes if is_vote else None
    operands = [dice.randint(-2 * name.endswith(("shfl", "shfl_sync")), lanes + 2) for _ in threads]
    widths = [lanes >> i // lanes % 5 for i in threads]
    return {1: operands, 2: widths}.get(position - has_mask)


def _argument(signature: Signature, position: int, lanes: int, on_amd: bool) -> bytes:
    name, type = signature.name, signature.arrays[position + 1]
    integers = not values.parts(signature.arrays[0])[0].fraction
    if crosses_lanes(signature) and (numbers := _lane_argument(signature, position, lanes)):
        return values.filled(type, numbers)
    if signature.parameters[position] == "const char *" and name.startswith("nan"):
        return bytes(THREADS)
    for pattern, (positions, allowed) in [*AMD_RANGES.items()] * on_amd + [*RANGES.items()]:
        if re.fullmatch(pattern, name) and position in positions:
            # The last thread's vector of `norm` must end with the array.
            return values.filled(
                type, [*random.Random(position).choices(allowed, k=THREADS - 3), 1, 1, 1]
            )
    if re.fullmatch("operator[/%]=?", name) and integers and position == 1:
        return values.filled(type, range(1, 65)) * (THREADS // 64)
    sample = values.sample(type, position, THREADS)
    # NVRTC lacks these for reals, so nothing says which zero or subnormal they keep there.
    is_open = not on_amd and re.search("match|tomic(Min|Max|Sub)", name)
    return values.plain(type, sample) if is_open else sample


def of_signature(signature: Signature, lanes: int, on_amd: bool = False) -> Launch:
    result, *types = signature.arrays
    threads = THREADS
    arrays = [_argument(signature, n, lanes, on_amd) for n in range(len(types))]
    if len(types) == 1 and values.parts(types[0])[0].bits == 16 and not crosses_lanes(signature):
        threads, arrays = 65536, [values.every_value(types[0])]
    out = values.filled(result, [0]) * threads
    grid = (threads // BLOCK, 1, 1)
    return Launch(str(signature), signature.kernel, signature.arrays, (out, *arrays), grid)


def of_arrays(title: str, kernel: str, types: Sequence[str]) -> Launch:
    """For a kernel with one thread for each element. Some loop as often as an argument says."""
    dice = random.Random(title)
    numbers = [0, *range(-3, 30), *(dice.uniform(-1, 1) ** 3 * 30 for _ in range(THREADS))]
    pools = [[0, 1] if type == "bool" else numbers for type in types]
    arrays = (
        scalar.pack([scalar.encode(n) for n in dice.choices(pool, k=THREADS * width)])
        for pool, (scalar, width) in zip(pools, map(values.parts, types), strict=True)
    )
    return Launch(title, kernel, tuple(types), tuple(arrays))


def text_of(file: Path) -> str:
    return f"{KERNELS[0].with_name('prelude.h').read_text()}#line 1\n{file.read_text()}"


def in_file(file: Path) -> list[Launch]:
    """Each kernel of a file in kernels/; see prelude.h there."""
    launches = []
    for name, listed in re.findall(r"^KERNEL (\w+)\((.*?)\)", file.read_text(), re.M | re.S):
        spellings = re.findall(r"(\w[\w ]* \*)\w+", listed)
        types = tuple(map(element, spellings))
        arrays = tuple(
            values.sample(type, n - 1, THREADS)
            if spelling.startswith("const")
            else values.filled(type, [0]) * THREADS * RESULTS
            for n, (spelling, type) in enumerate(zip(spellings, types, strict=True))
        )
        launch = Launch(f"{file.name}: {name}", name, types, arrays, results=RESULTS)
        shaped = replace(launch, grid=(2, 3, 4), block=(4, 5, 2))
        launches.append(shaped if name.endswith("3D") else launch)
    return launches
