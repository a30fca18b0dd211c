"""The one way to evaluate a statement's nodes, whatever stands for their values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from qifproof.logic.operators import OPERATORS
from qifproof.logic.statement import Node, UnknownOperator

# A function for each operator, of the values of its arguments.
Meanings = Mapping[str, Callable[..., Any]]

# On rationals, and on any other exact numbers that have their arithmetic.
EXACT: Meanings = {
    "const": lambda constant: constant,
    **{op: known.meaning for op, known in OPERATORS.items() if known.meaning},
}
# The meanings of these get the node's own `value` instead.
_OF_THEIR_VALUE = ("const", "bound")


def fold(
    nodes: Sequence[Node], meanings: Meanings, values: dict[int, Any], positions: Iterable[int]
) -> dict[int, Any]:
    """Add to `values` those of the nodes at these positions, which come after their arguments."""
    for position in positions:
        if position not in values:
            op, args, value = nodes[position]
            if op not in meanings:
                raise UnknownOperator(op)
            given = [value] if op in _OF_THEIR_VALUE else [values[arg] for arg in args]
            values[position] = meanings[op](*given)
    return values
