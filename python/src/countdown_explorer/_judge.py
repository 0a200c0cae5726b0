"""Carries rows to a running `countdown check`, and verdicts back."""

import contextlib
import importlib.metadata
import json
import os
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

# A verdict takes milliseconds at most, so a judge that is silent for this long is stuck.
TIMEOUT_SECONDS = 30


class JudgeError(RuntimeError):
    """The judge could not be started, died or stopped answering. The next call starts another."""


def ask(options: Sequence[str], row: Mapping[str, object]) -> dict[str, Any]:
    """The verdict of `countdown check` with these options on one row."""
    # UTF-8 cannot hold half of a surrogate pair, but JSON can, as the escape that this writes.
    question = (_ENCODER.encode(row) + "\n").encode(errors="backslashreplace")
    key = tuple(options)
    with _lock:
        judge = _judges.get(key)
        if judge and judge.is_waiting:
            # A call was interrupted or failed, and its verdict must not be taken for this one's.
            _judges.pop(key).stop()
        if key not in _judges:
            _judges[key] = _Judge(options)
        return _judges[key].ask(question)


class _Judge:
    """One process, which answers each line with a line."""

    def __init__(self, options: Sequence[str]) -> None:
        self.command = [_program(), "check", "--file", "-", "--format", "json", *options]
        self.asked = 0
        self.is_waiting = False
        self.has_timed_out = False
        self.stopped = threading.Event()
        try:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # Ctrl-C is meant for Python, which may catch it and go on.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise JudgeError(f"cannot start {self.command[0]}: {error}") from error
        threading.Thread(target=self.watch, name="countdown watchdog", daemon=True).start()
        # The first row sets the shape of the input, so it must not be one that is too long.
        self.ask(b'{"tiles":[1],"target":1,"working":""}\n')

    def ask(self, question: bytes) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        self.is_waiting = True
        self.asked += 1
        # Only a judge that has died closes its input, and reading then finds that out.
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(question)
            self.process.stdin.flush()
        answer = self.process.stdout.readline()
        if not answer.endswith(b"\n"):
            raise self.failure()
        verdict: dict[str, Any] = json.loads(answer.decode())
        if verdict["line"] != self.asked:
            raise JudgeError(f"the judge answered row {verdict['line']}, not row {self.asked}")
        self.is_waiting = False
        return verdict

    def failure(self) -> Exception:
        """Why the judge's output has ended."""
        status = self.process.wait()
        self.stop()
        if self.has_timed_out:
            return JudgeError(f"the judge gave no verdict in {TIMEOUT_SECONDS} seconds")
        if status == 2 and self.asked == 1:
            # It refused its options. Its messages were discarded, so it is asked to say why again.
            said = subprocess.run(self.command, input=b"", capture_output=True, check=False).stderr
            return ValueError(said.decode().split("\n\n")[0].strip().removeprefix("error: "))
        return JudgeError(f"the judge died with status {status}")

    def watch(self) -> None:
        """Kills a judge that is stuck. Counting ticks leaves out any time spent suspended."""
        asked = seconds = 0
        while not self.stopped.wait(1):
            seconds = seconds + 1 if self.is_waiting and asked == self.asked else 0
            asked = self.asked
            if seconds >= TIMEOUT_SECONDS:
                self.has_timed_out = True
                self.process.kill()
                return

    def stop(self) -> None:
        self.stopped.set()
        self.process.kill()
        self.process.wait()
        self.close()

    def close(self) -> None:
        for pipe in filter(None, [self.process.stdin, self.process.stdout]):
            with contextlib.suppress(OSError):
                pipe.close()


def _program() -> str:
    """The program that came with this module. One on the PATH could be of another version."""
    installed = importlib.metadata.distributions(name="countdown-explorer")
    files = [file for package in installed for file in package.files or []]
    folders = [Path(file.locate()).parent for file in files if file.stem == "countdown"]
    # `pip install --target` puts it here, and records another place.
    folders.append(Path(__file__).parents[1] / "bin")
    program = shutil.which("countdown", path=os.pathsep.join(map(str, folders)))
    if program is None:
        raise JudgeError("the countdown program is missing: install countdown-explorer again")
    return program


def _plain(number: Any) -> Any:
    """A NumPy or PyTorch number, as Python's own."""
    if not hasattr(number, "tolist"):
        raise TypeError(f"{number!r:.80} is not a number")
    return number.tolist()


def _start_afresh() -> None:
    """Leaves the judges to the parent of a fork, since two processes cannot share a pipe."""
    global _lock
    _lock = threading.RLock()
    while _judges:
        _, judge = _judges.popitem()
        judge.close()
        judge.process.poll()  # It finds no such child, and so does not warn of one left running.


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain)
_judges: dict[tuple[str, ...], _Judge] = {}
# Reentrant, so that a signal handler which forks or scores cannot wait for its own thread.
_lock = threading.RLock()

if hasattr(os, "register_at_fork"):
    # A fork waits for any call to end, so that it copies no half-written row or half-made pipe.
    os.register_at_fork(
        before=lambda: _lock.acquire(),
        after_in_parent=lambda: _lock.release(),
        after_in_child=_start_afresh,
    )
