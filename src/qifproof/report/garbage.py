"""Traces and proofs are millions of small objects that live to the end of a report."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS, _NEVER = 200_000, 10**9


@contextmanager
def collecting_only_new_objects() -> Iterator[None]:
    """Going through the old ones again and again would take a third of the time."""
    earlier = gc.get_threshold()
    gc.set_threshold(_NEW_OBJECTS, _NEVER)
    try:
        yield
    finally:
        # Or all that has piled up would be gone through at once.
        gc.freeze()
        gc.set_threshold(*earlier)
