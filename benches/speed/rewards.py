"""Prints the least seconds that one reward takes, from one thread, over a file of completions.

rewards.py FILE PROGRAM    times `countdown_explorer.score`, with PROGRAM as its judge
rewards.py FILE            times reasoning-gym's `score_answer`
"""

import importlib
import json
import re
import sys
import timeit
from collections.abc import Callable, Sequence
from typing import Any


def seconds_each(reward: Callable[..., float], calls: Sequence[Sequence[object]]) -> float:
    runs = timeit.repeat(lambda: [reward(*call) for call in calls], number=1, repeat=20)
    return min(runs) / len(calls)


def ours(rows: list[dict[str, Any]], program: str) -> float:
    from countdown_explorer import _judge, score

    _judge._program = lambda: program
    return seconds_each(score, [(row["completion"], row["nums"], row["target"]) for row in rows])


def peer(rows: list[dict[str, Any]]) -> float:
    """It takes only a bare expression, which is found for it before the clock starts."""
    calls = []
    for row in rows:
        marked = re.findall(r"<answer>(.*?)</answer>", row["completion"], re.DOTALL)[-1:]
        if bare := re.search(r"[\d(][\d\s()+*/-]*[\d)]", "".join(marked)):
            calls.append((bare[0], {"metadata": {"numbers": row["nums"], "target": row["target"]}}))
    puzzles = importlib.import_module("reasoning_gym").create_dataset("countdown", size=1)
    return seconds_each(puzzles.score_answer, calls)


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    print(ours(rows, sys.argv[2]) if len(sys.argv) > 2 else peer(rows))
