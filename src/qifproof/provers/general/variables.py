"""The variables over which the addends of an identity are summed.

They have negative numbers, which keeps them apart from the variables of a proof's steps. Each
purpose has numbers of its own, so that those in one addend are distinct.
"""

from qifproof.checker.sums import FREE, MAX_BOUND, Term

# The numbers below these are for the variables of a monomial, of which there are at most MAX_BOUND.
_FOR_A_SKOLEM_TERM, _FOR_A_SIZE = MAX_BOUND + 6, MAX_BOUND + 7
# From here on, each variable of a fact that matching leaves open has a block of numbers.
_FIRST_BLOCK, _BLOCK_LENGTH = MAX_BOUND + 8, 10


def _variable(axis: int, number: int) -> Term:
    return FREE, axis, -1 - number


def is_summation_variable(variable: Term) -> bool:
    kind, _, number = variable
    return bool(kind == FREE and number < 0)


def monomial_variable(axis: int, place: int) -> Term:
    """For the variable that a monomial binds at this place."""
    return _variable(axis, place)


def generalizing_variable(axis: int) -> Term:
    """To put in place of a Skolem term, which turns a monomial into a sum that contains it."""
    return _variable(axis, _FOR_A_SKOLEM_TERM)


def size_variable(axis: int) -> Term:
    """One that no factor mentions, so that summing over it multiplies by the size of the axis."""
    return _variable(axis, _FOR_A_SIZE)


def open_variable(axis: int, block: int) -> Term:
    """For a fact's variable that matching leaves open. `block` is its place among those."""
    return _variable(axis, _FIRST_BLOCK + _BLOCK_LENGTH * block)


def weight_variable(axis: int, block: int, place: int) -> Term:
    """For an index of the distribution by which an open variable is weighted."""
    return _variable(axis, _FIRST_BLOCK + _BLOCK_LENGTH * block + 1 + place)
