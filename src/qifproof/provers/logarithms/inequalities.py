"""Finding and replacing the inequalities with logarithms in a condition.

The condition is put in negation normal form, so a stronger inequality makes the whole stronger.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qifproof.checker.polynomials import Monomial, Number, Polynomial, add, multiply, subtract
from qifproof.checker.sums import symbol_of
from qifproof.logic.operators import BINDERS
from qifproof.provers.general.matching import as_sum
from qifproof.provers.general.rewriting import scaled
from qifproof.provers.logarithms.probing import Probe
from qifproof.provers.logarithms.terms import Terms, Variables

_DUALS = {"and": "or", "or": "and", "for_all": "for_some", "for_some": "for_all"}


class Inequality(NamedTuple):
    """Under the binders `around`, a polynomial is at least 0, or above it if `strict`.

    `stated` is the node that says so. The polynomial is kept as a set, so that this can be a key.
    It is not needed where one of the conditions in `unless` holds, which have no logarithm.
    """

    stated: int
    addends: frozenset[tuple[Monomial, Number]]
    strict: bool
    around: Variables
    unless: tuple[int, ...] = ()

    @property
    def polynomial(self) -> Polynomial:
        return dict(sorted(self.addends))


# Gives the condition to put for an inequality.
Replace = Callable[[Inequality], int]


def connected(terms: Terms, op: str, parts: Sequence[int]) -> int:
    """The "and" or the "or" of the parts, without repeats or the neutral element."""
    needed = [part for part in dict.fromkeys(parts) if part != terms.table.add(op)]
    return terms.joined(op, needed)


class Inequalities:
    """A binder keeps its variable from call to call, so that equal inequalities are recognized."""

    def __init__(self, terms: Terms, probe: Probe) -> None:
        self._terms, self._probe, self._add = terms, probe, terms.table.add
        self._variables: dict[tuple[int, Variables], Variables] = {}

    def found_in(self, conditions: Sequence[int]) -> list[Inequality]:
        found: list[Inequality] = []

        def record(inequality: Inequality) -> int:
            found.append(inequality)
            return inequality.stated

        self.replaced_in(self._add("and", *conditions), record)
        return found

    def replaced_in(self, condition: int, replace: Replace) -> int:
        return self._replaced(condition, True, (), replace)

    def _replaced(
        self,
        node: int,
        truth: bool,
        around: Variables,
        replace: Replace,
        unless: tuple[int, ...] = (),
    ) -> int:
        """That the condition has this truth value, with each inequality replaced."""
        op, args, axis = self._terms.table.nodes[node]
        if not self._probe.has_log(node) or op == "same":
            return node if truth else self._add("not", node)
        if op == "not":
            return self._replaced(args[0], not truth, around, replace, unless)
        op = op if truth else _DUALS.get(op, op)
        if op in ("and", "or"):
            plain = (arg for arg in args if op == "or" and not self._probe.has_log(arg))
            unless += tuple(self._replaced(arg, truth, around, replace) for arg in plain)
            parts = [self._replaced(arg, truth, around, replace, unless) for arg in args]
            return connected(self._terms, op, parts)
        if op in BINDERS:
            variable = self._terms.variable(axis)
            inner = self._variables.setdefault((node, around), (*around, variable))
            return self._add(op, self._replaced(args[0], truth, inner, replace), value=axis)
        left, right = args

        def ordered(low: int, high: int, *, strict: bool) -> int:
            inequality = self._inequality(low, high, strict, around)._replace(unless=unless)
            return self._unfolded(inequality, replace)

        if op == "eq":
            both = [ordered(left, right, strict=not truth), ordered(right, left, strict=not truth)]
            return connected(self._terms, "and" if truth else "or", both)
        if truth:
            return ordered(left, right, strict=op == "lt")
        return ordered(right, left, strict=op == "le")

    def _inequality(self, left: int, right: int, strict: bool, around: Variables) -> Inequality:
        low, high = (self._terms.polynomial(side, around) for side in (left, right))
        stated = self._add("lt" if strict else "le", left, right)
        return Inequality(stated, frozenset(subtract(high, low).items()), strict, around)

    def _unfolded(self, inequality: Inequality, replace: Replace) -> int:
        """A maximum, minimum, root or `where` of logarithms gives way to conditions on parts."""
        terms, whole = self._terms, inequality.polynomial
        for monomial, c in whole.items():
            (over, factors), kinds = as_sum(monomial), terms.kinds_in(monomial)
            if not over and kinds in (["max"], ["min"], ["sqrt"]) and terms.has_log({monomial: c}):
                [kind], [factor] = kinds, factors
                rest = subtract(whole, {monomial: c})
                op, parts = _sufficient(kind, c, terms.arguments(factor), rest)
                each = [self._like(inequality, part, replace) for part in parts]
                return connected(terms, op, each)
            if kinds == ["where"] and self._probe.has_log(choice := symbol_of(*factors)):
                return self._by_cases(inequality, monomial, choice, replace)
        return replace(inequality)

    def _by_cases(
        self, inequality: Inequality, monomial: Monomial, choice: int, replace: Replace
    ) -> int:
        """Only at a fixed size is a `where` an unknown of its own. `choice` is its node."""
        terms, whole = self._terms, inequality.polynomial
        guard, *options = terms.table.nodes[choice].args
        rest, cases = subtract(whole, {monomial: whole[monomial]}), []
        for excluded, option in zip((self._add("not", guard), guard), options, strict=True):
            part = add([rest, scaled(terms.polynomial(option), whole[monomial])])
            within = inequality._replace(unless=(*inequality.unless, excluded))
            cases.append(connected(terms, "or", [excluded, self._like(within, part, replace)]))
        return connected(terms, "and", cases)

    def _like(self, inequality: Inequality, polynomial: Polynomial, replace: Replace) -> int:
        """The same inequality for another polynomial, replaced in its turn."""
        sides = self._terms.number(0), self._terms.node(polynomial, inequality.around)
        stated = self._add("lt" if inequality.strict else "le", *sides)
        if not self._probe.has_log(stated):
            return stated
        part = inequality._replace(stated=stated, addends=frozenset(polynomial.items()))
        return self._unfolded(part, replace)


def _sufficient(
    kind: str, c: Number, arguments: Sequence[Polynomial], rest: Polynomial
) -> tuple[str, list[Polynomial]]:
    """rest + c·kind(arguments) ≥ 0 holds if all ("and") or one ("or") of these are at least 0."""
    if kind == "sqrt":
        [radicand] = arguments
        excess = subtract(scaled(radicand, c * c), multiply([rest, rest]))
        return "and", [excess] if c > 0 else [rest, scaled(excess, -1)]
    one_suffices = c > 0 if kind == "max" else c < 0
    return "or" if one_suffices else "and", [add([rest, scaled(each, c)]) for each in arguments]
