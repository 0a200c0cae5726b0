"""Rewards for answers to the Countdown numbers game, as `countdown check` judges them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsInt

from ._judge import JudgeError, ask

__all__ = ["JudgeError", "compute_score", "score", "trl_reward"]

Completion = str | Sequence[Mapping[str, Any]]
"""A model's output, as text or as chat messages."""


def score(
    completion: Completion,
    nums: Iterable[SupportsInt],
    target: SupportsInt,
    *,
    strict: bool = True,
    use_all: bool = True,
    fractions: bool = True,
    without: Iterable[str] = (),
    require: Iterable[SupportsInt] = (),
    at_most: SupportsInt | None = None,
) -> float:
    """1 for an exact answer, 0.1 for a legal one that misses, and 0 for anything else.

    The keywords are the options of `countdown check`. A bad round or argument raises
    `ValueError` or `TypeError`, and a judge that fails raises `JudgeError`.
    """
    options = []
    for name, is_on in [("strict", strict), ("use_all", use_all), ("fractions", fractions)]:
        if is_on not in (True, False):
            raise TypeError(f"{name} must be True or False, not {is_on!r:.80}")
        if is_on:
            options.append(f"--{name.replace('_', '-')}")
    options += [f"--without={name}" for name in _listed("without", without)]
    options += [f"--require={tile}" for tile in _listed("require", require)]
    if at_most is not None:
        options.append(f"--at-most={at_most}")

    row = {"tiles": _listed("nums", nums), "target": target}
    verdict = ask(options, row | {"working": _text(completion)})
    if "error" in verdict:
        # The completion is to blame only if the same round can be judged without it.
        verdict = ask(options, row | {"working": ""})
        if "error" in verdict:
            raise ValueError(f"cannot judge {nums} for {target}: {verdict['error']}")
    if not verdict["legal"]:
        return 0.0
    return 1.0 if verdict["away"] == 0 else 0.1


def trl_reward(
    completions: Sequence[Completion],
    nums: Iterable[Iterable[SupportsInt]],
    target: Iterable[SupportsInt],
    **keywords: Any,
) -> list[float]:
    """The `score` of each completion, as TRL's `GRPOTrainer` calls a reward function.

    The keywords of `score` change the rules. Others are the trainer's, or the data set's columns.
    """
    rules = {name: value for name, value in keywords.items() if name in _RULES}
    rows = zip(_listed("completions", completions), nums, target, strict=True)
    return [score(*row, **rules) for row in rows]


def compute_score(
    data_source: object,
    solution_str: Completion,
    ground_truth: Mapping[str, Any],
    extra_info: object = None,
    **keywords: Any,
) -> float:
    """The `score` of one completion, as verl calls it. `ground_truth` has `numbers` and `target`.

    The keywords of `score` change the rules. Those that start with `reward_` are verl's own.
    """
    if not isinstance(ground_truth, Mapping) or not {"numbers", "target"} <= ground_truth.keys():
        raise ValueError(f"ground_truth must have numbers and a target: {ground_truth!r:.80}")
    rules = {name: value for name, value in keywords.items() if not name.startswith("reward_")}
    return score(solution_str, ground_truth["numbers"], ground_truth["target"], **rules)


_RULES = frozenset(score.__kwdefaults__ or ())


def _listed(name: str, items: Iterable[Any]) -> list[Any]:
    """The items of an argument. Text is refused, since `"123"` would be taken for 1, 2 and 3."""
    if isinstance(items, str | bytes | dict):
        raise TypeError(f"{name} must be a list, not {items!r:.80}")
    return list(items)


def _text(completion: Completion) -> str:
    """What the model said last. A user's or a tool's message is never its answer."""
    if isinstance(completion, str):
        return completion
    try:
        *_, last = (it for it in completion if it.get("role", "assistant") == "assistant")
        # A message that only calls a tool has no content.
        content = (last.get("content") if "role" in last else last["content"]) or ""
        if isinstance(content, str):
            return content
        return "".join(part["text"] for part in content if part["type"] == "text")
    except (AttributeError, KeyError, TypeError, ValueError):
        raise TypeError(
            f"a completion is text, or chat messages with the assistant's: {completion!r:.80}"
        ) from None
