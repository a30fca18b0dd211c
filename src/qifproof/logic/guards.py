"""Running part of a lemma only where a condition holds, as `where=` does.

On numbers the part is skipped elsewhere. On terms it is traced once, and each of its obligations
becomes an implication.
"""

from collections.abc import Callable
from typing import Any, Final

from qifproof.logic.expressions import Formula, Settled
from qifproof.logic.operations import Condition, oblige
from qifproof.logic.recording import active_recording
from qifproof.logic.statement import DEFINEDNESS
from qifproof.logic.terms import NONZERO_DIVISOR, as_bool, kept

SKIPPED: Final = object()


def is_open(guard: object) -> bool:
    """Whether it depends on the lemma's variables, so that Python cannot decide it."""
    return isinstance(guard, Formula) and not isinstance(guard, Settled)


def under_guard(guard: Condition, part: Callable[[], Any], if_undefined: object) -> Any:
    """What the part gives, or `SKIPPED` if the guard is known to fail."""
    log = active_recording()
    if not (log and is_open(guard)):
        holds = bool(guard) if isinstance(guard, Settled) else as_bool(kept(guard))
        return part() if holds else SKIPPED
    assert isinstance(guard, Formula)
    outer, log.guards = log.guards, (*log.guards, guard)
    try:
        return part()
    except ZeroDivisionError:
        # Python divided two constants. That is undefined only if the guard can hold.
        oblige(DEFINEDNESS, False, NONZERO_DIVISOR, implicit=True)
        return if_undefined
    finally:
        log.guards = outer
