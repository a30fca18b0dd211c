"""n-th powers, under the names that theory/quantifiers.v gives them."""

from functools import partial

from qifproof.coq.printing import APPLICATION
from qifproof.coq.terms import Term, Unexportable, Wording, shape_of, term

_OF_RANK = {1: "tensor_power", 2: "tensor_power_of_matrix", 3: "tensor_power_of_strata"}
MOST_AXES = max(_OF_RANK)
_WORDINGS = {
    name: Wording(f"{name} {{}} {{}}", APPLICATION, partial(term, "copies", label=name))
    for name in (*_OF_RANK.values(), "parallel_power")
}


def power(base: Term, count: Term, *, is_parallel: bool) -> Term:
    """As a wording, so that a statement shows a constant exponent and not the product."""
    name = "parallel_power" if is_parallel else _OF_RANK.get(len(shape_of(base)))
    if name is None:
        raise Unexportable("it has a power of a table with more than three axes")
    return _WORDINGS[name](base, count)


def is_power(call: Term) -> bool:
    return call.label in _WORDINGS.values()
