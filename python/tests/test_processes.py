"""Scores stay right among threads, forks, signals and a judge that fails."""

import functools
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from countdown_explorer import JudgeError, _judge, compute_score, score, trl_reward

# Forking among threads is what these tests are for.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")

SCORES = [1, 0.1, 0]


def scores(first: int, count: int = 90) -> list[float]:
    """Each score differs from those beside it, so a verdict that went to another call shows."""
    return [
        score(f"{'Hmm. ' * (n % 40 * 50)}<answer>{n} {'+*^'[n % 3]} 1</answer>", [n, 1], n + 1)
        for n in range(3 * first + 3, 3 * first + 3 + count)
    ]


def judge_pid() -> int:
    assert scores(0, 3) == SCORES
    return _judge._judges["--strict", "--use-all", "--fractions"].process.pid


def test_each_of_many_threads_gets_its_own_verdicts() -> None:
    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(scores, range(64))) == [SCORES * 30] * 64


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_pickled_reward_works_in_another_process(method: str) -> None:
    judge_pid()
    reward = functools.partial(compute_score, "countdown", use_all=False)
    answers, truths = ["3*7", "3+7", "37"] * 50, [{"numbers": [3, 7, 25], "target": 21}] * 150
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert list(pool.map(reward, answers, truths)) == SCORES * 50
    assert pickle.loads(pickle.dumps(trl_reward))(["3*7"], [[3, 7]], [21]) == [1]


def test_a_fork_while_other_threads_are_in_calls_spoils_neither_side() -> None:
    is_done = threading.Event()

    def keep_scoring() -> None:
        while not is_done.is_set():
            assert scores(0) == SCORES * 30

    def child() -> None:
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(scores, 7).result() == scores(9) == SCORES * 30

    parents_judge = judge_pid()
    children = [multiprocessing.get_context("fork").Process(target=child) for _ in range(10)]
    with ThreadPoolExecutor(3) as pool:
        threads = [pool.submit(keep_scoring) for _ in range(3)]
        for process in children:
            process.start()
            process.join()
        is_done.set()
    assert [thread.exception() for thread in threads] == [None] * 3
    assert [process.exitcode for process in children] == [0] * 10
    assert judge_pid() == parents_judge


@pytest.mark.parametrize("thought", ["", "Hmm. " * 100_000], ids=["reading", "writing"])
def test_an_interrupted_call_leaves_no_verdict_for_the_next(thought: str) -> None:
    # A background job starts with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pid = judge_pid()
    os.kill(pid, signal.SIGSTOP)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        score(f"{thought}<answer>3 + 7</answer>", [3, 7], 21)
    os.kill(pid, signal.SIGCONT)
    assert scores(0) == SCORES * 30


def test_a_judge_that_has_died_raises_and_the_next_call_starts_another() -> None:
    pid = judge_pid()
    os.kill(pid, signal.SIGKILL)
    with pytest.raises(JudgeError, match="died with status -9"):
        scores(0)
    assert judge_pid() != pid


def test_a_judge_that_dies_in_a_call_raises() -> None:
    pid = judge_pid()
    os.kill(pid, signal.SIGSTOP)
    threading.Timer(0.2, os.kill, [pid, signal.SIGKILL]).start()
    with pytest.raises(JudgeError, match="died"):
        scores(0)


def test_a_judge_that_is_stuck_raises(monkeypatch: pytest.MonkeyPatch) -> None:
    os.kill(judge_pid(), signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(JudgeError, match="no verdict"):
        patch.setattr(_judge, "TIMEOUT_SECONDS", 1)
        scores(0)
    assert scores(0) == SCORES * 30


def test_the_judge_starts_when_first_asked_outlives_ctrl_c_and_ends_with_python() -> None:
    script = """
import os, signal
from countdown_explorer import _judge, score
assert not _judge._judges
assert score("3 * 7", [3, 7], 21) == 1
signal.signal(signal.SIGINT, lambda *_: None)
os.killpg(0, signal.SIGINT)
assert score("3 ^ 7", [3, 7], 21) == 0
print(*(judge.process.pid for judge in _judge._judges.values()))
"""
    ran = subprocess.run(
        [sys.executable, "-X", "dev", "-c", script],
        env={"PATH": ""},
        start_new_session=True,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    # An orphan that has ended may stay listed as a zombie, in state Z.
    state = ["ps", "-o", "state=", "-p", str(int(ran.stdout))]
    for _ in range(600):
        if subprocess.run(state, capture_output=True, check=False).stdout.strip() in (b"", b"Z"):
            return
        time.sleep(0.05)
    pytest.fail("the judge is still running")
