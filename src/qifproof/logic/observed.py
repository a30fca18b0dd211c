"""A Python function that a lemma passes on, with what it gave while the lemma was traced."""

from collections.abc import Callable
from typing import Any

from qifproof.logic.recording import active_recording


class Observed:
    """Only for display. A later run could give something else, as after a loop has moved on."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.__wrapped__, self._recording = function, active_recording()
        # By these, `watched` tells an author's function.
        self.__globals__ = getattr(function, "__globals__", {})
        self.runs: list[tuple[tuple[Any, ...], Any]] = []

    def __call__(self, *args: Any) -> Any:
        result = self.__wrapped__(*args)
        if active_recording() is self._recording:
            self.runs.append((args, result))
        return result


def is_unobserved(value: object) -> bool:
    """Whether a lemma that is being traced has given a Python function. A table is none."""
    is_function = callable(value) and not hasattr(value, "axes")
    return is_function and not isinstance(value, Observed) and bool(active_recording())
