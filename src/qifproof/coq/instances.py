"""The indices at which to try a quantifier, when one condition is derived from another."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from qifproof.coq.terms import BINDERS, SORTS, Term, size_bound_by, sort_of, subterms, term

_FEW = 3  # Up to this many indices are all tried.
_Places = set[tuple[Term, int] | None]  # Each is a variable and one of its axes, or any other use.


def candidates(quantified: Term, other: Term, variables: Sequence[Term]) -> list[Term]:
    """The variables of its sort; and for a size, the first index.

    To try each of k variables at k quantifiers takes k^k steps, as for a law with k axes of one
    size. So of many, only those are kept that the `other` condition has in a matching place.
    """
    size = size_bound_by(quantified)
    if size.op in SORTS:
        alike = (x for x in reversed(variables) if fits(x, size))
        return sorted(alike, key=lambda x: sort_of(x) is not size)
    first = term("position", size, label=0)
    indices = [*(x for x in variables if sort_of(x) is size), first]
    if len(indices) <= _FEW:
        return indices
    ours, theirs = _places(quantified)[quantified.args[0]], _places(other)
    if None in ours:
        return indices
    return [i for i in indices if None in theirs[i] or ours & theirs[i]] or [first]


def fits(variable: Term, sort: Term) -> bool:
    """Whether it has the sort's type, whatever the two are called."""
    own = sort_of(variable)
    return (own.op, own.args) == (sort.op, sort.args)


@lru_cache(maxsize=1000)
def _places(condition: Term) -> dict[Term, _Places]:
    """Where each index occurs."""
    places: dict[Term, _Places] = defaultdict(set)
    for part in subterms([condition]):
        if part.op in BINDERS:
            continue
        is_entry = part.op == "at" and part.args[0].op == "name"
        for axis, index in enumerate(part.args):
            if index.op in ("variable", "position"):
                places[index].add((part.args[0], axis) if is_entry else None)
    return places
