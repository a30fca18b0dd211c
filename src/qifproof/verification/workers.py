"""Processes that can be killed. Solvers and the search run here, so they cannot take a run down."""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import contextmanager, suppress
from functools import cache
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
_FEEDER_SECONDS = 2
_POLL_SECONDS = 0.1
# loky restarts a worker that has grown by 300 MB, and warns of it. Ours are retired before that.
_MOST_GROWTH = 200 * 2**20


class WorkerFailure(Exception):
    """The job gave no answer. The message is the reason."""


class Stopped(BaseException):
    """The answer is no longer wanted. Not an `Exception`, so a lemma's `except` lets it pass."""


class Stop(Future[None]):
    """A signal to give up, which also fires when its parent does.

    `charged` is the processor time of the jobs that heed it or one of its children, and `threads`
    are those that work under it.
    """

    def __init__(self, parent: "Stop | None" = None) -> None:
        super().__init__()
        self._parent, self.charged, self.threads = parent, 0.0, list[threading.Thread]()
        if parent:
            parent.add_done_callback(lambda _: self.fire())

    def charge(self, seconds: float) -> None:
        self.charged += seconds
        if self._parent:
            self._parent.charge(seconds)

    def enlist(self) -> None:
        self.threads.append(threading.current_thread())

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
        self.ready: Future[int] = self.executor.submit(_load, module)
        self.used = 0.0

    def used_since(self) -> float | None:
        """The processor time since it was last asked, with its forks'. None if it is asleep."""
        with suppress(psutil.Error):
            if self.ready.done() and not self.ready.exception():
                family = [process := psutil.Process(self.ready.result())]
                # Finding its children means reading about every process of the machine.
                family += [] if _is_awake(process) else process.children()
                before, self.used = self.used, sum(sum(p.cpu_times()[:4]) for p in family)
                if self.used > before or any(map(_is_awake, family)):
                    return max(0.0, self.used - before)
        return None

    def kill(self) -> None:
        # loky does not wait for its queue's daemon thread. Left to free the queue's semaphores,
        # that thread may be cut off at exit, and then loky warns of a leak.
        queue = self.executor._call_queue
        self.executor.shutdown(kill_workers=True)
        if queue._thread:
            queue._thread.join(_FEEDER_SECONDS)


def _is_awake(process: psutil.Process) -> bool:
    # Only Linux tells a process that waits for a core from one that waits for nothing.
    return sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING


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
    """The function's result and its processor time, of which it may take about `seconds`.

    So a busy machine delays a job, but does not end it.
    """
    with _core(stop):
        with _lock, sheltered(ensure_running):
            worker = _idle[module].pop() if _idle[module] else _Worker(module)
        try:
            _await(worker.ready, worker, _START_SECONDS, stop)
            if not worker.used:
                worker.used_since()  # Its start is no part of the job.
            job = worker.executor.submit(_call, module, function, args, seconds)
            result, spent, used, growth = _await(job, worker, seconds, stop)
            stop.charge(max(0.0, used - worker.used))
            worker.used = used
        except BaseException as error:
            worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise WorkerFailure("its process crashed, or ran out of memory") from None
            raise
        if growth > _MOST_GROWTH:
            worker.kill()
        else:
            with _lock:
                _idle[module].append(worker)
        return result, spent


@contextmanager
def _core(stop: Stop) -> Iterator[None]:
    while not _cores.acquire(timeout=_POLL_SECONDS):
        stop.check()
    try:
        stop.check()
        yield
    finally:
        _cores.release()


def _await(job: Future[Any], worker: _Worker, seconds: float, stop: Stop) -> Any:
    while job not in wait([job, stop], _POLL_SECONDS, FIRST_COMPLETED).done:
        stop.check()
        # A job that hangs takes no processor time, so it is charged for the wait.
        used = worker.used_since()
        seconds -= _POLL_SECONDS if used is None else used
        stop.charge(used or 0.0)
        if seconds <= 0:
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


def _load(module: str) -> int:
    import_module(module)
    _memory_at_first()
    return os.getpid()


@cache
def _memory_at_first() -> int:
    return psutil.Process().memory_info().rss


def _call(module: str, function: str, args: tuple[Any, ...], seconds: float) -> Any:
    """The result, its processor time, all that this worker has used, and its growth in bytes."""
    started = _own_time()
    with _ending_after(seconds + _ORPHAN_SECONDS):
        result = getattr(import_module(module), function)(*args)
    growth = psutil.Process().memory_info().rss - _memory_at_first()
    return result, _own_time() - started, _own_time(), growth


def _own_time() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """`_follow` cannot run while a solver holds the interpreter; these timers can."""
    if sys.platform == "win32":  # It has no timer of processor time.
        faulthandler.dump_traceback_later(4 * seconds, exit=True)
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        if sys.platform == "win32":
            faulthandler.cancel_dump_traceback_later()
        else:
            signal.setitimer(signal.ITIMER_PROF, 0)
