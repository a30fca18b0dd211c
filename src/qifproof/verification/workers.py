"""Processes that can be killed. Solvers and the search run here, so they cannot take a run down.

A worker is one process at the end of one pipe, and does one job at a time. It shares no lock or
queue with this process, so killing it at any moment leaves nothing to release. loky starts it,
because multiprocessing would run the user's main script again in each worker.
"""

import faulthandler
import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import cloudpickle
import psutil
from loky import cpu_count
from loky.backend import get_context
from loky.backend.resource_tracker import ensure_running

from qifproof.spawning import sheltered

# Two at least, so that a long search never keeps the solvers waiting.
CORES: int = max(2, cpu_count())
MEMORY_LIMIT = 4 * 2**30
_START_SECONDS = 120
_ORPHAN_SECONDS = 5
_POLL_SECONDS = 0.1
_IDLE_SECONDS = 0.02
# A worker that has grown by this much is retired, which returns its memory to the machine.
_MOST_GROWTH = 200 * 2**20
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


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


class _Finished(NamedTuple):
    """A job's result and processor time, all that its worker has `used`, and by how many bytes
    the worker has grown."""

    result: Any
    spent: float
    used: float
    growth: int


class _Worker:
    """`ready` is done once it has imported its module. `used` is its processor time so far."""

    def __init__(self, module: str) -> None:
        context = get_context("loky")
        self._pipe, far_end = context.Pipe()
        with far_end:
            self._child = context.Process(
                target=_serve, args=(far_end, os.getpid()), env=_ONE_THREAD, daemon=True
            )
            self._child.start()
        self._process = psutil.Process(self._child.pid)
        # A thread waits on the pipe, so that the caller can wait for a job and a Stop at once.
        self._courier = ThreadPoolExecutor(1)
        self.ready = self.submit(_load, module)
        self.used = 0.0

    def submit(self, function: Callable[..., Any], *args: Any) -> Future[Any]:
        return self._courier.submit(self._exchange, function, args)

    def _exchange(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        try:
            self._pipe.send_bytes(cloudpickle.dumps((function, args)))
            reply = cloudpickle.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            raise WorkerFailure("its process crashed, or ran out of memory") from None
        except Exception as error:
            raise _failure(error) from None
        if isinstance(reply, WorkerFailure):
            raise reply
        return reply

    def used_since(self) -> float | None:
        """The processor time since it was last asked, with its forks'. None if it is asleep."""
        with suppress(psutil.Error):
            if self.ready.done() and not self.ready.exception():
                family = [self._process]
                # Finding its children means reading about every process of the machine.
                if not _is_awake(self._process):
                    family += self._process.children()
                before, self.used = self.used, sum(sum(p.cpu_times()[:4]) for p in family)
                if self.used > before or any(map(_is_awake, family)):
                    return max(0.0, self.used - before)
        return None

    def kill(self) -> None:
        """End it and its forks, and wait until it is gone."""
        family = [self._process]
        with suppress(psutil.Error):
            self._process.suspend()  # Or it could fork again after its forks are listed.
            family += self._process.children(recursive=True)
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._child.join()
        self._courier.shutdown()
        self._pipe.close()


def _failure(error: BaseException) -> WorkerFailure:
    if isinstance(error, MemoryError):
        return WorkerFailure("out of memory")
    return WorkerFailure(f"crashed ({type(error).__name__}: {error!s:.200})")


def _is_awake(process: psutil.Process) -> bool:
    # Only Linux tells a process that waits for a core from one that waits for nothing.
    return sys.platform == "linux" and process.status() == psutil.STATUS_RUNNING


_cores = threading.Semaphore(CORES)
_lock = threading.Lock()
_idle: defaultdict[str, list[_Worker]] = defaultdict(list)
# In a worker: what its module has left to be imported while no job is waiting.
_imports_left: list[str] = []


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
            job = worker.submit(_call, module, function, args, seconds)
            finished: _Finished = _await(job, worker, seconds, stop)
            stop.charge(max(0.0, finished.used - worker.used))
            worker.used = finished.used
        except BaseException:
            worker.kill()
            raise
        if finished.growth > _MOST_GROWTH:
            worker.kill()
        else:
            with _lock:
                _idle[module].append(worker)
        return finished.result, finished.spent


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
    return job.result()


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        if not 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] <= MEMORY_LIMIT:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))


def _serve(pipe: Connection, parent: int) -> None:
    """All that a worker does: it answers each job with the result, or with a `WorkerFailure`."""
    _settle(parent)
    if sys.platform != "win32":
        # A fork that held the pipe open would hide a crash of the worker from the parent.
        os.register_at_fork(after_in_child=pipe.close)
    with suppress(EOFError):
        while True:
            pipe.send_bytes(_reply(pipe.recv_bytes()))
            while _imports_left and not pipe.poll(_IDLE_SECONDS):
                with suppress(Exception):  # The job that needs the module will say what is wrong.
                    import_module(_imports_left.pop())


def _reply(job: bytes) -> bytes:
    try:
        function, args = cloudpickle.loads(job)
        reply: bytes = cloudpickle.dumps(function(*args))
    except BaseException as error:
        reply = cloudpickle.dumps(_failure(error))
    return reply


def _settle(parent: int) -> None:
    """In a new worker: leave Ctrl-C and the terminal to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # As the parent exits, multiprocessing sends this signal and waits for the worker to end.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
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
    _imports_left.extend(getattr(import_module(module), "IMPORTED_WHEN_IDLE", ()))
    _memory_at_first()


@cache
def _memory_at_first() -> int:
    return psutil.Process().memory_info().rss


def _call(module: str, function: str, args: tuple[Any, ...], seconds: float) -> _Finished:
    started = _own_time()
    with _ending_after(seconds + _ORPHAN_SECONDS):
        result = getattr(import_module(module), function)(*args)
    growth = psutil.Process().memory_info().rss - _memory_at_first()
    return _Finished(result, _own_time() - started, _own_time(), growth)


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
