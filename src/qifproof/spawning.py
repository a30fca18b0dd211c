"""Starting worker processes without Ctrl-C reaching them before they can ignore it."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def sheltered(start_tracker: Callable[[], None]) -> Iterator[None]:
    """Hold Ctrl-C back: in this thread until the end, and for good in the processes it starts."""
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    # The first worker would start Python's resource tracker and loky's, which clears the mask.
    start_tracker()
    resource_tracker.ensure_running()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
