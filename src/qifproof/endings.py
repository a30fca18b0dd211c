"""How a command ends when it is cut short. Never with status 1, which is a verdict."""

import os
import signal
import sys

CRASHED, INTERRUPTED, PIPE_CLOSED = 70, 130, 141

_interrupted = False


def watch_for_ctrl_c() -> None:
    """Remember it, since libraries turn a KeyboardInterrupt into errors of their own."""

    def interrupt(*_: object) -> None:
        global _interrupted
        _interrupted = True
        raise KeyboardInterrupt

    # A shell starts a background job with the signal ignored, and it should stay so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)


def was_stopped(error: BaseException) -> bool:
    """Whether the cause lies outside: in Ctrl-C, or in a reader such as `head` that has left."""
    return _is_interrupt(error) or _is_closed_pipe(error)


def _is_interrupt(error: BaseException) -> bool:
    return _interrupted or isinstance(error, KeyboardInterrupt)


def _is_closed_pipe(error: BaseException) -> bool:
    # rich answers a closed pipe with SystemExit(1).
    return isinstance(error, BrokenPipeError) or isinstance(error.__context__, BrokenPipeError)


def cut_short(error: BaseException) -> int:
    """Say what happened, and give the exit status."""
    if _is_interrupt(error):
        print("Interrupted.", file=sys.stderr, flush=True)
        return INTERRUPTED
    if _is_closed_pipe(error):
        # Python flushes both once more as it exits.
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
        return PIPE_CLOSED
    sys.excepthook(type(error), error, error.__traceback__)
    print(
        "qifproof crashed, which is no verdict. Please report the lines above.",
        file=sys.stderr,
        flush=True,
    )
    return CRASHED
