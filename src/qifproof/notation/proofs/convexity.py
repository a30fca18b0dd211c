"""The reasons that convexity gives: Jensen's inequality, and why a formula is convex."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from qifproof.checker.facts import Fact, Junction, Sign, leaves
from qifproof.checker.families import ONE
from qifproof.checker.polynomials import Polynomial, subtract
from qifproof.logic.instances import instantiated
from qifproof.logic.statement import HYPOTHESES, Step
from qifproof.notation.formulas import chained
from qifproof.notation.layout import COMMA, Fenced, Layout, joined, listed, row, sentence, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import Key, key_of, new_variable, scaled
from qifproof.notation.text import text

_MOST_ALTERNATIVES = 64
# In characters.
_LONGEST = 60


def jensen(notation: Notation, citation: Step, function: Piece | None) -> Layout:
    """For the formula that is given, or else for the variable at which it is cited."""
    sizes = [size for factors in citation.axes for size in factors]
    count = math.prod(size for size in sizes if isinstance(size, int))
    named = (*citation.within, *(size for size in sizes if isinstance(size, str)))
    indices = tuple(new_variable(notation.sizes.index(size)) for size in named)
    with notation.apart(indices):
        each = [notation.node(node, indices[::-1]) for node in citation.arguments[: 2 * count]]
        function = function or notation.node(citation.arguments[-1])
    weights, points = (_tuple([p.layout for p in part]) for part in (each[:count], each[count:]))
    at = row(sentence(" at "), points, sentence(" with the weights "), weights)
    said = row(sentence("Jensen's inequality for "), function.layout)
    return row(said, at) if len(text(at)) <= _LONGEST + len(" at  with the weights ") else said


def convexity_at(notation: Notation, citation: Step, functions: Sequence[Piece]) -> Layout:
    """Why its formulas are convex. The condition for each is a first step of the lemma."""
    indices = tuple(new_variable(notation.sizes.index(size)) for size in citation.within)
    steps = instantiated(notation.values.table, notation.sizes, citation)
    with notation.apart(indices):
        return listed(
            [
                _why_convex(
                    notation, function, notation.values.holds(step.condition, indices[::-1])
                )
                for function, step in zip(functions, steps, strict=False)
            ]
        )


def _tuple(entries: Sequence[Layout]) -> Layout:
    return Fenced(joined(COMMA, entries)) if entries[1:] else entries[0]


class _Bound(NamedTuple):
    """That a polynomial without a constant is above `least`, or else at least that."""

    form: Key
    least: Fraction
    is_strict: bool

    def implies(self, other: "_Bound") -> bool:
        return self.form == other.form and self[1:] >= other[1:]

    @property
    def polynomial(self) -> Polynomial:
        return subtract(dict(self.form), scaled(ONE, self.least))

    @property
    def denial(self) -> "_Bound":
        return _Bound(key_of(scaled(dict(self.form), -1)), -self.least, not self.is_strict)


_TRUE = _Bound(key_of({}), Fraction(0), False)


def _bound(polynomial: Polynomial, is_strict: bool) -> _Bound:
    varying = {monomial: c for monomial, c in polynomial.items() if monomial}
    scale = 1 / abs(Fraction(varying[min(varying)])) if varying else Fraction(1)
    return _Bound(key_of(scaled(varying, scale)), -scale * polynomial.get((), 0), is_strict)


def _why_convex(notation: Notation, function: Piece, condition: Fact) -> Layout:
    """With those alternatives of the condition that the claim's hypotheses leave open."""
    said = row(function.layout, sentence(" is convex"))
    known = [_TRUE, *_known(notation)]
    each = [_strongest(signs, notation) for signs in islice(_ways(condition), _MOST_ALTERNATIVES)]
    possible = [
        way for way in each if not any(k.implies(b.denial) for b in way for k in (*known, *way))
    ]
    certain = [way for way in possible if all(any(k.implies(b) for k in known) for b in way)]
    ways = dict.fromkeys(_written(way, notation) for way in certain[:1] or possible)
    whole = joined(words(", or for "), ways)
    if not all(possible) or not ways:
        return said
    is_short = len(text(whole)) <= _LONGEST
    return row(said, sentence(" for "), whole) if is_short else row(said, words(" here"))


def _known(notation: Notation) -> Iterator[_Bound]:
    values = notation.values
    given = (step.condition for step in values.statement.steps if step.kind in HYPOTHESES)
    for fact in leaves(map(values.holds, given), "and"):
        if isinstance(fact, Sign) and fact.relation != "=":
            yield _bound(values.plain(fact.polynomial), fact.relation == ">")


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


def _strongest(signs: Sequence[Sign], notation: Notation) -> list[_Bound]:
    """Without those that others imply, or that are true of constants."""
    each = (_bound(notation.values.plain(s.polynomial), s.relation == ">") for s in signs)
    bounds = [bound for bound in dict.fromkeys(each) if not _TRUE.implies(bound)]
    return [b for b in bounds if not any(other != b and other.implies(b) for other in bounds)]


def _written(bounds: Sequence[_Bound], notation: Notation) -> Layout:
    lower_first = sorted(bounds, key=lambda bound: [c < 0 for _, c in bound.form])
    each = (notation.compared(b.polynomial, "gt" if b.is_strict else "ge") for b in lower_first)
    return listed(chained([comparison.layout for comparison in each]))
