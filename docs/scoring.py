"""Rewards for Countdown answers, from one running `countdown check`."""

import json
from subprocess import PIPE, Popen

COMMAND = "countdown check --file - --strict --use-all --fractions --format json"


def reward(judge: Popen[str], nums: list[int], target: int, completion: str) -> float:
    """1 for an exact answer, 0.1 for a legal one, and 0 for anything else."""
    assert judge.stdin and judge.stdout
    row = {"nums": nums, "target": target, "completion": completion}
    print(json.dumps(row), file=judge.stdin, flush=True)
    verdict = json.loads(judge.stdout.readline())
    if not verdict.get("legal"):  # An unreadable answer has only an "error".
        return 0.0
    return 1.0 if verdict["away"] == 0 else 0.1


if __name__ == "__main__":
    with Popen(COMMAND.split(), stdin=PIPE, stdout=PIPE, encoding="utf-8") as judge:
        for completion in [
            "<think>3 * 7 is 21, so…</think> <answer>3 * 7 + 25</answer>",
            r"The sum is \boxed{3 + 7 + 25}.",
            "<answer>21 + 25</answer>",
            "I give up.",
        ]:
            print(reward(judge, [3, 7, 25], 46, completion))
