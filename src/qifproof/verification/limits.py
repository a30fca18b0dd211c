"""The limits on a whole claim: its processor time, and its time by the clock.

Each check has a budget of its own, counted in work, and those end most claims. These limits end
any step at all. A worker is killed, and a thread of this process is interrupted where it stands.
"""

import ctypes
import math
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from queue import SimpleQueue
from types import FrameType
from typing import Any, TypeVar

import psutil

from qifproof.verification.workers import Stop, Stopped

T = TypeVar("T")

DEFAULT_TIMEOUT = 30.0
# A claim ends within three time-outs. Its checks leave some of that for describing the outcome.
_FOR_THE_CHECKS, _IN_ALL = 2.5, 2.8
_LEAST_TIMEOUT = 1.0
# In seconds past the limit by the clock.
_TO_UNWIND, _TO_DESCRIBE = 0.5, 1.4
_POLL_SECONDS = 0.1
# These hold locks or undo what was begun, and must be left to finish.
_DELICATE = ("threading", "concurrent", "queue", "contextlib", "weakref", "hypothesis")
_DELICATE_CALLERS = ("importlib._bootstrap", "qifproof.verification.workers")


class OutOfTime(Stopped):
    """`option` is the one that sets the limit which was reached."""

    def __init__(self, option: str) -> None:
        super().__init__(option)
        self.option = option


class Allowance:
    """The time of one claim, over all the steps that it runs."""

    def __init__(self, timeout: float = DEFAULT_TIMEOUT, claim_timeout: float | None = None):
        self._timeout = max(timeout, _LEAST_TIMEOUT)
        self._processor_limit = _FOR_THE_CHECKS * self._timeout
        self._clock_limit = claim_timeout or math.inf
        self._processor = self.seconds = 0.0

    def extend_to_describe(self) -> None:
        """Give what is held back for the words on a claim whose checks were ended."""
        self._processor_limit = _IN_ALL * self._timeout
        self._clock_limit += _TO_DESCRIBE

    def run(
        self, step: Callable[[], T], stop: Stop, at_the_limit: Callable[[], object] = lambda: None
    ) -> T:
        """The step's result, or else `OutOfTime`; or `Stopped`, if another has fired the `stop`.

        The `stop` is for this step alone, and is charged with its workers and threads.
        """
        outcome: Future[T] = Future()
        either: list[Future[Any]] = [outcome, stop]
        since = time.monotonic()
        # The processor time of each thread, by its id: as it began to work here, and of late.
        before: dict[int | None, float] = {}
        latest: dict[int | None, float] = {}

        def work() -> bool:
            own = threading.get_native_id()
            before[own] = time.thread_time()
            stop.enlist()
            try:
                result = step()
                latest[own] = time.thread_time()
                outcome.set_result(result)
            except BaseException as error:
                outcome.set_exception(error)
            return not stop.done()

        def processor() -> float:
            return stop.charged + sum(
                now - before.get(one, 0) for one, now in latest.copy().items()
            )

        _start(work)
        try:
            while outcome not in wait(either, _POLL_SECONDS, FIRST_COMPLETED).done:
                stop.check()
                latest |= _processor_times(stop.threads)
                if option := self._passed(processor(), since):
                    at_the_limit()
                    raise OutOfTime(option)
            return outcome.result()
        finally:
            if not outcome.done():
                stop.fire()
            # Asked again, since a thread that was done before the stop may have other work by now.
            if not outcome.done():
                _unwind(stop.threads)
            self._processor += processor()
            self.seconds += time.monotonic() - since

    def run_here(self, step: Callable[[], T]) -> T:
        """As `run`, for a step that uses no worker, such as tracing.

        The main thread can be interrupted by a signal, even in one long multiplication.
        """
        on_main = threading.current_thread() is threading.main_thread()
        if sys.platform == "win32" or not on_main or signal.getitimer(signal.ITIMER_REAL)[0]:
            return self.run(step, Stop())
        since, started, passed = time.monotonic(), time.thread_time(), None

        def look(number: int, frame: FrameType | None) -> None:
            nonlocal passed
            passed = passed or self._passed(time.thread_time() - started, since)
            if passed and _can_be_interrupted(frame):
                raise OutOfTime(passed)

        earlier = signal.signal(signal.SIGALRM, look)
        signal.setitimer(signal.ITIMER_REAL, _TO_UNWIND, _POLL_SECONDS)
        try:
            result = step()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, earlier or signal.SIG_DFL)
            self._processor += time.thread_time() - started
            self.seconds += time.monotonic() - since
        if passed:  # The step may have caught the interruption, and gone on.
            raise OutOfTime(passed)
        return result

    def _passed(self, processor: float, since: float) -> str | None:
        if self.seconds + time.monotonic() - since > self._clock_limit:
            return "--claim-timeout"
        return "--timeout" if self._processor + processor > self._processor_limit else None


_idle: list[SimpleQueue[Callable[[], bool]]] = []


def _start(work: Callable[[], bool]) -> None:
    """In a daemon, since a thread that sleeps cannot be interrupted and has to be left behind.

    If the work returns true, its thread serves again: hypothesis is slow to set up a new one.
    """

    def serve() -> None:
        while inbox.get()():
            _idle.append(inbox)

    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=serve, daemon=True).start()
    inbox.put(work)


# Threads do not survive a fork.
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)


def _processor_times(threads: list[threading.Thread]) -> dict[int | None, float]:
    wanted = {thread.native_id for thread in threads if thread.is_alive()}
    found = (each for each in psutil.Process().threads() if each.id in wanted)
    return {each.id: each.user_time + each.system_time for each in found}


def _unwind(threads: list[threading.Thread]) -> None:
    """Raise `Stopped` in each thread, as Ctrl-C would in the main one, until they have ended."""
    deadline = time.monotonic() + _TO_UNWIND
    while (alive := [t for t in threads if t.is_alive()]) and time.monotonic() < deadline:
        for thread in alive:
            if thread.ident and _can_be_interrupted(sys._current_frames().get(thread.ident)):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(thread.ident), ctypes.py_object(Stopped)
                )
        alive[0].join(_POLL_SECONDS / 4)


def _can_be_interrupted(frame: FrameType | None) -> bool:
    if frame is None:
        return False
    modules = [each.f_globals.get("__name__", "") for each, _ in traceback.walk_stack(frame)]
    delicate = modules[0] == __name__ or modules[0].partition(".")[0] in _DELICATE
    return not (delicate or any(module.startswith(_DELICATE_CALLERS) for module in modules))
