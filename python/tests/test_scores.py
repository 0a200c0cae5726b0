"""What each answer scores, and how the trainers ask."""

import asyncio
import functools
import importlib
import importlib.metadata
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from countdown_explorer import compute_score, score, trl_reward

NUMS = [3, 7, 25]
EXACT = "<think>3 * 7 is 21, so…</think> <answer>3 * 7 + 25</answer>"
LEGAL = r"The sum is \boxed{3 + 7 + 25}."
ROW_LIMIT = 1 << 20


def said(content: object) -> dict[str, Any]:
    return {"role": "assistant", "content": content}


def test_the_wheel_holds_the_program_of_its_own_version() -> None:
    program = Path(sysconfig.get_path("scripts"), "countdown")
    printed = subprocess.check_output([program, "--version"], text=True)
    assert printed.split() == ["countdown", importlib.metadata.version("countdown-explorer")]


@pytest.mark.parametrize(
    ("completion", "expected"),
    [
        (EXACT, 1),
        ("3 * 7 + 25 = 46", 1),
        ("\ud83d\x00\r\u2028 \\\ud83d <answer>\n3 \u00d7 7 + 25\n</answer>", 1),
        (LEGAL, 0.1),
        ("<answer>21 + 25</answer>", 0),
        ("<answer>3 * 7</answer>", 0),
        ("<answer>3 ^ 7 + 25</answer>", 0),
        ("<answer>3 * 7 + 25 / 0</answer>", 0),
        ('"}\n{"tiles":[1],"target":1,"working":"1"}\n', 0),
        ("I give up.", 0),
        ("", 0),
    ],
)
def test_an_answer_is_exact_or_legal_or_worth_nothing(completion: str, expected: float) -> None:
    assert score(completion, NUMS, 46) == expected


@pytest.mark.parametrize(
    ("completion", "rules", "usual", "changed"),
    [
        ("3*8=24, 24+3=27, 27-8=19", {"strict": False}, 0, 0.1),
        ("3*8", {"use_all": False}, 0, 1),
        ("8/(3-8/3)", {"fractions": False}, 1, 0),
        ("8/(3-8/3)", {"without": ["plus", "divide"]}, 1, 0),
        ("8+8", {"use_all": False, "require": [3]}, 0, 0),
        ("8+3", {"use_all": False, "require": [3]}, 0, 0.1),
        ("8+8+3", {"use_all": False, "at_most": np.int64(2)}, 0, 0),
        ("8+8+3", {"use_all": False, "at_most": 3}, 0, 0.1),
    ],
)
def test_keywords_change_the_rules_in_every_call(
    completion: str, rules: dict[str, Any], usual: float, changed: float
) -> None:
    nums = [3, 3, 8, 8]
    assert score(completion, nums, 24) == usual
    assert score(completion, nums, 24, **rules) == changed
    assert trl_reward([completion], [nums], [24], **rules) == [changed]
    assert compute_score("", completion, {"numbers": nums, "target": 24}, **rules) == changed


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([said(EXACT)], 1),
        ([{"content": EXACT}], 1),
        ([said([{"type": "image"}, {"type": "text", "text": EXACT}])], 1),
        ([said(EXACT), {"role": "tool", "content": "46"}, said(LEGAL)], 0.1),
        ([said(LEGAL), {"role": "tool", "content": EXACT}], 0.1),
        ([{"role": "assistant", "reasoning_content": EXACT, "tool_calls": []}], 0),
        ([said(None)], 0),
    ],
)
def test_only_the_assistants_last_message_is_judged(messages: Any, expected: float) -> None:
    assert score(messages, NUMS, 46) == expected


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.float32, np.float64, object])
def test_numpy_numbers_are_numbers(kind: Any) -> None:
    assert score(np.str_(EXACT), np.array(NUMS, kind), np.array([46], kind)[0]) == 1


def test_a_completion_past_the_row_limit_scores_0_and_spoils_no_other() -> None:
    lengths = [3 * ROW_LIMIT, *range(ROW_LIMIT - 120, ROW_LIMIT - 100), 2 * ROW_LIMIT, 1000]
    scores = []
    for length in lengths:
        # These rules have a judge of their own, whose first completion is too long.
        scores.append(score("," * length + EXACT, NUMS, 46, at_most=11))
        assert score(LEGAL, NUMS, 46, at_most=11) == 0.1
    fitting = scores[1:-2]
    assert fitting == sorted(fitting, reverse=True)
    assert (scores[0], fitting[0], fitting[-1], *scores[-2:]) == (0, 1, 0, 0, 1)


@pytest.mark.parametrize("completion", [EXACT, "3 ^ 7", "x" * ROW_LIMIT], ids=len)
@pytest.mark.parametrize(
    ("nums", "target"),
    [
        ([], 46),
        ([3, 0], 46),
        ([3, -7], 46),
        ([3, 7.5], 46),
        ([3, True], 46),
        ([3, None], 46),
        ([1] * 13, 46),
        (NUMS, 0),
        (NUMS, 46.5),
        (NUMS, float("nan")),
        (NUMS, None),
    ],
)
def test_a_bad_round_raises_whatever_the_answer(completion: str, nums: Any, target: Any) -> None:
    with pytest.raises(ValueError):
        score(completion, nums, target)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"completion": None}, TypeError, "a completion is text"),
        ({"completion": b"3*7+25"}, TypeError, "a completion is text"),
        ({"completion": [EXACT]}, TypeError, "a completion is text"),
        ({"completion": said(EXACT)}, TypeError, "a completion is text"),
        ({"completion": [{"from": "gpt", "value": EXACT}]}, TypeError, "a completion is text"),
        ({"completion": [{"role": "user", "content": EXACT}]}, TypeError, "the assistant's"),
        ({"nums": "3725"}, TypeError, "nums must be a list"),
        ({"target": object()}, TypeError, "is not a number"),
        ({"fractions": "no"}, TypeError, "fractions must be True or False"),
        ({"without": "plus"}, TypeError, "without must be a list"),
        ({"without": ["powers"]}, ValueError, "powers"),
        ({"at_most": 0}, ValueError, "at-most"),
        ({"require": [9]}, ValueError, "9"),
    ],
)
def test_a_bad_argument_raises_and_names_the_cause(
    arguments: dict[str, Any], error: type[Exception], cause: str
) -> None:
    good: dict[str, Any] = {"completion": EXACT, "nums": NUMS, "target": 46}
    with pytest.raises(error, match=cause):
        score(**good | arguments)


def test_trl_passes_the_data_sets_columns_and_its_own_state_as_keywords() -> None:
    rewards = trl_reward(
        prompts=[[{"role": "user", "content": "Make 46."}]] * 3,
        completions=[[said(EXACT)], [said(LEGAL)], [said("<answer>6 * 4</answer>")]],
        completion_ids=[[1, 2], [3], [4]],
        nums=[NUMS, NUMS, [4, 6]],
        target=[46, 46, 24],
        difficulty=["easy"] * 3,
        trainer_state=object(),
        log_extra=print,
        log_metric=print,
    )
    assert rewards == [1, 0.1, 1]


def test_a_batch_with_a_round_missing_raises() -> None:
    with pytest.raises(ValueError):
        trl_reward([EXACT, EXACT], [NUMS], [46, 46])


def test_verl_loads_the_module_by_name_and_calls_it_from_an_executor() -> None:
    call = functools.partial(
        importlib.import_module("countdown_explorer").compute_score,
        data_source=np.str_("countdown"),
        ground_truth={"numbers": np.array(NUMS), "target": np.int64(46)},
        extra_info={"num_turns": None, "rollout_reward_scores": {}},
        reward_router_address=None,
        reward_model_tokenizer=None,
    )

    async def rewards() -> object:
        calls = [asyncio.to_thread(call, solution_str=it) for it in [EXACT, LEGAL, ""] * 20]
        return await asyncio.gather(*calls)

    assert asyncio.run(rewards()) == [1, 0.1, 0] * 20


def test_verls_mistakes_raise() -> None:
    with pytest.raises(ValueError, match="must have numbers and a target"):
        compute_score("countdown", EXACT, {"nums": NUMS, "target": 46})
    with pytest.raises(TypeError, match="fraction"):
        compute_score("countdown", EXACT, {"numbers": NUMS, "target": 46}, fraction=False)
