"""Tells the model in which order diverged lanes must go on, to rejoin as a wave's do."""

import re
from collections import deque

MEETING = r"^ .* @(exec_|amdgcn_(ballot|icmp|read|ds_|permlane|update_dpp|wave_barrier))"
Graph = dict[str, list[str]]


def _steps(graph: Graph, start: str, goal: str) -> int:
    queue, seen = deque([(start, 0)]), set()
    while queue:
        block, steps = queue.popleft()
        if block == goal:
            return steps
        queue += ((after, steps + 1) for after in graph[block] if after not in seen)
        seen.update(graph[block])
    return len(graph)


def _ranks(graph: Graph) -> dict[str, int]:
    """Reverse post-order, with what follows a loop after all of the loop."""
    seen, finished = set(), []

    def visit(block: str) -> None:
        seen.add(block)
        for after in sorted(graph[block], key=lambda after: -_steps(graph, after, block)):
            if after not in seen:
                visit(after)
        finished.append(block)

    visit(next(iter(graph)))
    return {block: rank for rank, block in enumerate(reversed(finished))}


def _annotate(function: re.Match[str]) -> str:
    if not re.search(MEETING, function[0], re.MULTILINE):
        return function[0]
    blocks = {text.split(":")[0]: text for text in function[0].split("\n\n")}
    graph = {name: re.findall(r"label %([\w.]+)", text) for name, text in blocks.items()}
    ranks = _ranks(graph)
    for name, rank in ranks.items():
        if any(ranks[after] <= rank for after in graph[name]):  # No lane loops ahead of the others.
            wait = r"  call void @rejoin()\n\g<0>"
            blocks[name] = re.sub(r"^  (br|switch) ", wait, blocks[name], flags=re.MULTILINE)
        store = rf"  store i32 {rank}, ptr @blockRank\n\g<0>"
        blocks[name] = re.sub(f"{MEETING}|.*@rejoin", store, blocks[name], flags=re.MULTILINE)
    return "\n\n".join(blocks.values())


def annotate(ir: str) -> str:
    ir = re.sub(r"^define .*\{\n(?:.*\n)*?\}$", _annotate, ir, flags=re.MULTILINE)
    return ir + "@blockRank = external global i32\ndeclare void @rejoin()\n"
