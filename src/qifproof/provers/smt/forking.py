"""Ending a call that heeds no limit. Losing a fork costs far less than starting a new worker."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def within(seconds: float, call: Callable[[], T]) -> T | None:
    """Its result, or None if it takes more processor time than this."""
    if sys.platform == "win32":  # It cannot fork, so the worker's own limit has to do.
        return call()
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(call(), pipe)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        data = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status not in (0, -signal.SIGPROF):
        raise ChildProcessError(f"its fork ended with status {status}")
    return None if status else pickle.loads(data)
