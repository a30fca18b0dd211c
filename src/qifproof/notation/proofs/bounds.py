"""Inequalities that differ only in a constant, such as x ≥ 0 and x > 1: which implies which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.checker.facts import Sign, leaves
from qifproof.checker.families import ONE
from qifproof.checker.polynomials import Monomial, Polynomial, subtract
from qifproof.logic.statement import HYPOTHESES
from qifproof.notation.layout import Layout, listed
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import Key, key_of, scaled
from qifproof.notation.relations import chained


class Bound(NamedTuple):
    """That a polynomial without a constant is at least `least`, or else above it."""

    form: Key
    least: Fraction
    is_strict: bool

    def implies(self, other: Bound) -> bool:
        is_higher = (self.least, self.is_strict) >= (other.least, other.is_strict)
        return self.form == other.form and is_higher

    @property
    def polynomial(self) -> Polynomial:
        return subtract(dict(self.form), scaled(ONE, self.least))

    @property
    def denial(self) -> Bound:
        return Bound(key_of(scaled(dict(self.form), -1)), -self.least, not self.is_strict)

    @property
    def is_upper(self) -> bool:
        return all(coefficient < 0 for _, coefficient in self.form)


TRUE = Bound(key_of({}), Fraction(0), False)


def bound_in(sign: Sign, notation: Notation) -> Bound:
    """Of an inequality."""
    polynomial = notation.values.plain(sign.polynomial)
    varying = {monomial: c for monomial, c in polynomial.items() if monomial}
    scale = 1 / abs(Fraction(varying[min(varying)])) if varying else Fraction(1)
    least = -scale * polynomial.get((), 0)
    return Bound(key_of(scaled(varying, scale)), least, sign.relation == ">")


def assumed(notation: Notation) -> Iterator[Bound]:
    """Those among the hypotheses and the domains."""
    values = notation.values
    given = (step.condition for step in values.statement.steps if step.kind in HYPOTHESES)
    for fact in leaves(map(values.holds, given), "and"):
        if isinstance(fact, Sign) and fact.relation != "=":
            yield bound_in(fact, notation)


def strongest(each: Iterable[Bound]) -> list[Bound]:
    """Without those that others imply, or that are true of constants."""
    bounds = [bound for bound in dict.fromkeys(each) if not TRUE.implies(bound)]
    return [b for b in bounds if not any(other != b and other.implies(b) for other in bounds)]


def _in_order(bound: Bound) -> tuple[int, list[Monomial], bool]:
    return len(bound.form), [monomial for monomial, _ in bound.form], bound.is_upper


def written(bounds: Sequence[Bound], notation: Notation) -> Layout:
    """As 0 ≤ x < 1, or as x = 0."""
    comparisons = []
    for bound in sorted(bounds, key=_in_order):
        opposite = bound.denial._replace(is_strict=False)
        if bound.is_strict or opposite not in bounds:
            comparisons.append(
                notation.compared(bound.polynomial, "gt" if bound.is_strict else "ge")
            )
        elif bound < opposite:
            comparisons.append(notation.compared(bound.polynomial, "eq"))
    return listed(chained([comparison.layout for comparison in comparisons]))
