"""A hill climber: countdown race --strategies climb --program "python3 climber.py"."""

import json
import random
import sys

PATIENCE = 60
game = json.loads(input())
random.seed(game["seed"])
LENGTH = max(n for n, weight in zip((4, 5, 6), game["lengths"], strict=True) if weight)
SYMBOLS = "".join(s * weight for s, weight in zip("+-*pmtd", game["symbols"], strict=True))


def distance(attempt: list[str]) -> float:
    """Makes the attempt, a list of tiles and symbols by turns, and hears how near it is."""
    print("".join(attempt[: 2 * LENGTH - 1]) + "\n", end="", flush=True)
    reply = sys.stdin.readline() or sys.exit()
    return float("inf") if reply == "null\n" else abs(abs(int(reply)) - game["target"])


def neighbour(attempt: list[str]) -> list[str]:
    """The attempt with two tiles swapped, or with one symbol drawn again."""
    new, here = attempt.copy(), int(random.random() * 11)
    if here % 2:
        new[here] = random.choice(SYMBOLS)
    else:
        there = (here + 2 + 2 * int(random.random() * 5)) % 12
        new[here], new[there] = new[there], new[here]
    return new


while True:
    current = [x for t in random.sample(game["tiles"], 6) for x in (str(t), random.choice(SYMBOLS))]
    away, failures = distance(current), 0
    while failures < PATIENCE:
        candidate = neighbour(current)
        new_away = distance(candidate)
        failures = 0 if new_away < away else failures + 1
        if new_away <= away:
            current, away = candidate, new_away
