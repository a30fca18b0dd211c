"""A time limit on a call that cannot be interrupted.

The call runs in a fork, since killing that costs far less than starting a new worker.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import NoReturn, TypeVar

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T | None:
    """The call's result, or None if it takes more processor time than this."""
    if sys.platform == "win32":  # It cannot fork, so the worker's own limit has to do.
        return call()
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        _answer_and_exit(call, seconds, writing)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        data = pipe.read()
    _, wait_status = os.waitpid(child, 0)
    status = os.waitstatus_to_exitcode(wait_status)
    if status == -signal.SIGPROF:
        return None
    if status != 0:
        raise ChildProcessError(f"its fork ended with status {status}")
    result: T = pickle.loads(data)
    return result


def _answer_and_exit(call: Callable[[], object], seconds: float, descriptor: int) -> NoReturn:
    """The child must never return into its parent's code, even if the call raises."""
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        with os.fdopen(descriptor, "wb") as pipe:
            pickle.dump(call(), pipe)
        os._exit(0)
    finally:
        os._exit(1)
