"""Processes that can be killed. Solvers and the search run here, so they cannot take a run down."""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from importlib import import_module
from typing import Any

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count
from loky.backend.resource_tracker import ensure_running

from qifproof.spawning import sheltered

# Two at least, so that a long search never keeps the solvers waiting.
CORES: int = max(2, cpu_count())
MEMORY_LIMIT = 4 * 2**30
_START_SECONDS = 120
_ORPHAN_SECONDS = 5


class WorkerFailure(Exception):
    """The job gave no answer. The message is the reason."""


class Stopped(Exception):
    """The answer is no longer wanted."""


class Stop(Future[None]):
    """A signal to give up, which also fires when its parent does."""

    def __init__(self, parent: "Stop | None" = None) -> None:
        super().__init__()
        if parent:
            parent.add_done_callback(lambda _: self.fire())

    def fire(self) -> None:
        with suppress(InvalidStateError):
            self.set_result(None)

    def check(self) -> None:
        if self.done():
            raise Stopped


class _Worker:
    def __init__(self, module: str) -> None:
        threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        self.executor = ProcessPoolExecutor(
            1, env=threads, initializer=_settle, initargs=(os.getpid(),)
        )
        self.ready: Future[None] = self.executor.submit(_load, module)

    def kill(self) -> None:
        self.executor.shutdown(kill_workers=True)


_cores = threading.Semaphore(CORES)
_lock = threading.Lock()
_idle: defaultdict[str, list[_Worker]] = defaultdict(list)


def warm(modules: Iterable[str]) -> None:
    """Start importing these modules, each in a worker."""
    with _lock, sheltered(ensure_running):
        for module in modules:
            _idle[module] = _idle[module] or [_Worker(module)]


def close() -> None:
    """End the idle workers. Otherwise they serve later runs, and end with this process."""
    with _lock:
        while _idle:
            for worker in _idle.popitem()[1]:
                worker.kill()


def run(module: str, function: str, *args: Any, seconds: float, stop: Stop) -> tuple[Any, float]:
    """The function's result and its running time. Waiting for a core or a worker is not timed."""
    with _cores:
        stop.check()
        with _lock, sheltered(ensure_running):
            worker = _idle[module].pop() if _idle[module] else _Worker(module)
        try:
            _await(worker.ready, _START_SECONDS, stop)
            started = time.monotonic()
            job = worker.executor.submit(_call, module, function, args, seconds)
            result = _await(job, seconds, stop)
        except BaseException as error:
            worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise WorkerFailure("its process crashed, or ran out of memory") from None
            raise
        with _lock:
            _idle[module].append(worker)
        return result, time.monotonic() - started


def _await(job: Future[Any], seconds: float, stop: Stop) -> Any:
    wait([job, stop], seconds, FIRST_COMPLETED)
    if not job.done():
        stop.check()
        raise WorkerFailure("out of time, and had to be stopped")
    error = job.exception()
    if error is None or isinstance(error, BrokenProcessPool):
        return job.result()
    if isinstance(error, MemoryError):
        raise WorkerFailure("out of memory")
    raise WorkerFailure(f"crashed ({type(error).__name__}: {error!s:.200})")


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        if not 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] <= MEMORY_LIMIT:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))


def _settle(parent: int) -> None:
    """In a new worker: leave Ctrl-C and the terminal to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    limit_memory()
    threading.Thread(target=_follow, args=(parent,), daemon=True).start()


def _follow(parent: int) -> None:
    # Not by os.getppid(), which on Windows goes on naming a parent that has ended.
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


def _load(module: str) -> None:
    import_module(module)


def _call(module: str, function: str, args: tuple[Any, ...], seconds: float) -> Any:
    # `_follow` cannot run while a solver holds the interpreter; this timer can.
    faulthandler.dump_traceback_later(seconds + _ORPHAN_SECONDS, exit=True)
    try:
        return getattr(import_module(module), function)(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()
