"""The reasons that convexity gives: Jensen's inequality, and why a formula is convex."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product

from qifproof.checker.facts import Fact, Junction, Sign
from qifproof.checker.sums import axis_of_variable
from qifproof.logic.instances import instantiated
from qifproof.logic.statement import Step
from qifproof.notation.layout import COMMA, Fenced, Layout, joined, listed, row, sentence, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.bounds import TRUE, assumed, bound_in, strongest, written
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import Indices, key_of, new_variable
from qifproof.notation.text import text

_MOST_ALTERNATIVES = 64
# In characters.
_LONGEST = 60


def _entries(notation: Notation, citation: Step) -> tuple[int, Indices]:
    """How many nodes the weights take, and their indices from the outside in."""
    sizes = [size for factors in citation.axes for size in factors]
    named = (*citation.within, *(size for size in sizes if isinstance(size, str)))
    indices = tuple(new_variable(notation.sizes.index(size)) for size in named)
    return math.prod(size for size in sizes if isinstance(size, int)), indices


def is_at_one_point(notation: Notation, citation: Step) -> bool:
    """Then Jensen's inequality says only that equal numbers have equal values."""
    count, indices = _entries(notation, citation)
    own, points = indices[len(citation.within) :], citation.arguments[count : 2 * count]
    copies = tuple(new_variable(axis_of_variable(index)) for index in own)
    ways = (*indices,), (*indices[: len(citation.within)], *copies)
    return len({key_of(notation.values.of(t, at[::-1])) for t in points for at in ways}) == 1


def jensen(notation: Notation, citation: Step, function: Piece | None) -> Layout:
    """For the formula that is given, or else for the variable at which it is cited."""
    count, indices = _entries(notation, citation)
    with notation.apart(indices):
        each = [notation.node(node, indices[::-1]) for node in citation.arguments[: 2 * count]]
        function = function or notation.node(citation.arguments[-1])
    weights, points = (_tuple([p.layout for p in part]) for part in (each[:count], each[count:]))
    said = row(sentence("Jensen's inequality for "), function.layout)
    if len(text(row(points, weights))) > _LONGEST:
        return said
    return row(said, sentence(" at "), points, sentence(" with weights "), weights)


def convexity_at(notation: Notation, citation: Step, functions: Sequence[Piece]) -> Layout:
    """Why its formulas are convex. The condition for each is a first step of the lemma."""
    indices = tuple(new_variable(notation.sizes.index(size)) for size in citation.within)
    steps = instantiated(notation.values.table, notation.sizes, citation)
    conditions = (notation.values.holds(step.condition, indices[::-1]) for step in steps)
    with notation.apart(indices):
        return listed(
            [_why_convex(notation, *pair) for pair in zip(functions, conditions, strict=False)]
        )


def _tuple(entries: Sequence[Layout]) -> Layout:
    return Fenced(joined(COMMA, entries)) if entries[1:] else entries[0]


def _why_convex(notation: Notation, function: Piece, condition: Fact) -> Layout:
    """With those alternatives of the condition that the claim's hypotheses leave open."""
    said = row(function.layout, sentence(" is convex"))
    known = [TRUE, *assumed(notation)]
    options = islice(_ways(condition), _MOST_ALTERNATIVES)
    each = [strongest(bound_in(sign, notation) for sign in signs) for signs in options]
    possible = [
        way for way in each if not any(k.implies(b.denial) for b in way for k in (*known, *way))
    ]
    certain = [way for way in possible if all(any(k.implies(b) for k in known) for b in way)]
    ways = dict.fromkeys(written(way, notation) for way in certain[:1] or possible)
    whole = joined(words(", or for "), ways)
    if not all(possible) or not ways:
        return said
    is_short = len(text(whole)) <= _LONGEST
    return row(said, sentence(" for "), whole) if is_short else row(said, words(" here"))


def _ways(condition: Fact) -> Iterator[list[Sign]]:
    """It holds if all the signs of any one do."""
    if isinstance(condition, Sign):
        yield [condition]
    elif isinstance(condition, Junction) and condition.op == "or":
        for part in condition.parts:
            yield from _ways(part)
    elif isinstance(condition, Junction):
        options = (islice(_ways(part), _MOST_ALTERNATIVES) for part in condition.parts)
        yield from ([sign for way in choice for sign in way] for choice in product(*options))
