"""Sums and extremes with `where=`, under the names that theory/foundation.v gives them."""

from functools import partial

from qifproof.coq.printing import APPLICATION
from qifproof.coq.terms import ZERO, Term, Wording, bind, fresh, size_bound_by, term, unfolded

_OPPOSITE = {"max_over": "min_over", "min_over": "max_over"}


def _meaning(op: str, guard: Term, f: Term) -> Term:
    x = fresh(size_bound_by(f), guard.free | f.free)

    def over(binder: str, elsewhere: Term) -> Term:
        return bind(binder, [x], term("where", term("at", guard, x), term("at", f, x), elsewhere))

    return over(op, over(_OPPOSITE[op], ZERO) if op in _OPPOSITE else ZERO)


_WORDINGS = {
    f"{kind}_over": Wording(
        f"{kind}_where {{}} {{}}", APPLICATION, partial(_meaning, f"{kind}_over")
    )
    for kind in ("sum", "max", "min")
}


def restricted(binder: Term) -> Term:
    """The binder, whose body is a branch, by name if the name means just that."""
    variable, branch = binder.args
    guard, value, _ = branch.args
    if binder.op not in _WORDINGS:
        return binder
    call = _WORDINGS[binder.op](bind("fun", [variable], guard), bind("fun", [variable], value))
    return call if unfolded(call) is binder else binder
