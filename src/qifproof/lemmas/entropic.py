"""A statement's conditions, as linear constraints on the entropies of its random variables.

An independence is I(X;Y | Z) = 0, and being a function is H(Y | X) = 0. Any other term is one more
unknown. Nothing rests on this reading, so a constant such as log 2 is only approximated.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, reduce
from operator import or_
from typing import Literal, NamedTuple

from qifproof.lemmas.domains import Domain, Independence
from qifproof.lemmas.marginals import Marginals, marginals_in
from qifproof.logic.statement import NodeTable, Size, Statement


class LogOfSize(NamedTuple):
    """The logarithm of a product of sizes, of which at least one is named."""

    fixed: int
    names: tuple[str, ...]


class Other(NamedTuple):
    """A term that is not linear in entropies."""

    node: int


# A whole number stands for the entropy of that set of variables, but 0 for the constant 1.
Unknown = int | LogOfSize | Other
ONE = 0
Linear = Mapping[Unknown, Fraction]
Relation = Literal[">=", ">", "=", "!="]


class Constraint(NamedTuple):
    """`form relation 0`. That is the condition `node`, or its negation if `truth` is false."""

    form: Linear
    relation: Relation
    node: int
    truth: bool = True


class Junction(NamedTuple):
    op: Literal["and", "or"]
    parts: tuple["Formula", ...] = ()


Formula = Constraint | Junction
TRUE, FALSE = Junction("and"), Junction("or")

_RELATIONS: dict[tuple[str, bool], tuple[Relation, int]] = {
    ("le", True): (">=", 1),
    ("le", False): (">", -1),
    ("lt", True): (">", 1),
    ("lt", False): (">=", -1),
    ("eq", True): ("=", 1),
    ("eq", False): ("!=", 1),
}
_SMALL_PRIMES, _DENOMINATOR_OF_A_LOGARITHM = (2, 3, 5, 7, 11, 13), 500


def combination(*terms: tuple[Fraction | int, Linear]) -> dict[Unknown, Fraction]:
    total: dict[Unknown, Fraction] = {}
    for times, form in terms:
        for unknown, coefficient in form.items():
            total[unknown] = total.get(unknown, 0) + times * coefficient
    return {unknown: coefficient for unknown, coefficient in total.items() if coefficient}


def information(quantity: Independence) -> dict[Unknown, Fraction]:
    """I(left; right | given), which is H(left | given) if the two are one set."""
    left, right, given = quantity
    sets = (1, left | given), (1, right | given), (-1, left | right | given), (-1, given)
    return combination(*((sign, entropy_of(each)) for sign, each in sets if each))


def entropy_of(variables: int) -> Linear:
    return {variables: Fraction(1)}


def logarithm_near(number: Fraction) -> Fraction:
    """Such that log 4 is exactly twice log 2."""
    total = Fraction(0)
    for sign, whole in (1, number.numerator), (-1, number.denominator):
        for factor in (*_SMALL_PRIMES, None):
            while whole > 1 and whole % (prime := factor or whole) == 0:
                total += sign * Fraction(math.log(prime)).limit_denominator(
                    _DENOMINATOR_OF_A_LOGARITHM
                )
                whole //= prime
    return total


def log_of_size(factors: Sequence[Size]) -> Linear:
    fixed = math.prod(size for size in factors if isinstance(size, int))
    if names := tuple(sorted(size for size in factors if isinstance(size, str))):
        return {LogOfSize(fixed, names): Fraction(1)}
    return combination((logarithm_near(Fraction(fixed)), {ONE: Fraction(1)}))


def constraints_in(formula: Formula) -> Iterator[Constraint]:
    if isinstance(formula, Constraint):
        yield formula
    else:
        yield from itertools.chain.from_iterable(map(constraints_in, formula.parts))


def conjuncts_of(formula: Formula) -> Iterator[Formula]:
    if isinstance(formula, Junction) and formula.op == "and":
        yield from itertools.chain.from_iterable(map(conjuncts_of, formula.parts))
    else:
        yield formula


def joined(op: Literal["and", "or"], parts: Iterable[Formula]) -> Formula:
    neutral, decisive = (TRUE, FALSE) if op == "and" else (FALSE, TRUE)
    needed = tuple(part for part in parts if part != neutral)
    if decisive in needed:
        return decisive
    return needed[0] if len(needed) == 1 else Junction(op, needed)


class Entropic:
    """The reading of the nodes in a table. `is_known` says if some other condition surely holds.

    Of what has been read, `unknowns` has the one that each node stands for, `extremes` are the
    maxima and minima, `unread` the conditions that were dropped, and `signs` the sets of variables
    whose law was said not to be negative.
    """

    def __init__(
        self, marginals: Marginals, is_known: Callable[[int], bool] = lambda node: False
    ) -> None:
        self.marginals, self._nodes, self._is_known = marginals, marginals.table.nodes, is_known
        self.unknowns: dict[int, Unknown] = {}
        self.extremes: dict[int, None] = {}
        self.unread: set[int] = set()
        self.signs: dict[int, None] = {}
        self.linear, self.formula = cache(self._linear), cache(self._formula)

    def relation(self, node: int) -> Independence | None:
        """The independence that it states, with or without conditional probabilities."""
        agreement = self.marginals.agreement(node)
        return agreement.independence if agreement else self.marginals.independence(node)

    def _formula(self, node: int, truth: bool) -> Formula:
        """It follows from the condition having this truth value."""
        op, args, _ = self._nodes[node]
        if relation := self.relation(node):
            return Constraint(information(relation), "=" if truth else "!=", node, truth)
        if (variables := self.marginals.always_true(node)) is not None:
            self.signs |= {} if truth else {variables: None}
            return TRUE if truth else FALSE
        if op == "not":
            return self.formula(args[0], not truth)
        if op in ("and", "or"):
            parts = [self.formula(arg, truth) for arg in args]
            return joined("and" if (op == "and") == truth else "or", parts)
        if (op, truth) in _RELATIONS:
            sign, side = _RELATIONS[op, truth]
            left, right = map(self.linear, args)
            return Constraint(combination((side, right), (-side, left)), sign, node, truth)
        self.unread.add(node)
        return FALSE if not truth and self._is_known(node) else TRUE

    def _linear(self, node: int) -> Linear:
        op, args, value = self._nodes[node]
        if variables := self.marginals.entropy(node):
            self.unknowns[node] = variables
            return {variables: Fraction(-1)}
        if op == "const":
            return combination((value, {ONE: Fraction(1)}))
        if op == "add":
            return combination(*((1, self.linear(arg)) for arg in args))
        if op in ("max", "min"):
            self.extremes[node] = None
            return {Other(node): Fraction(1)}
        if op in ("mul", "div") and (scaled := self._scaled(op, args)) is not None:
            return scaled
        if op == "log" and (logarithm := self._logarithm(args[0])) is not None:
            for unknown in logarithm.keys() - {ONE}:
                self.unknowns[node] = unknown
            return logarithm
        self.unknowns[node] = Other(node)
        return {Other(node): Fraction(1)}

    def _constant(self, node: int) -> Fraction | None:
        """Its value, if it has no variable."""
        op, args, _ = self._nodes[node]
        if op not in ("const", "add", "mul", "div", "log"):
            return None
        if any(self._constant(arg) is None for arg in args):
            return None
        form = self.linear(node)
        return form.get(ONE, Fraction(0)) if form.keys() <= {ONE} else None

    def _scaled(self, op: str, args: Sequence[int]) -> Linear | None:
        constants = list(map(self._constant, args))
        if op == "div":
            return combination((1 / constants[1], self.linear(args[0]))) if constants[1] else None
        varying = [arg for arg, constant in zip(args, constants, strict=True) if constant is None]
        if len(varying) > 1:
            return None
        times = math.prod(constant for constant in constants if constant is not None)
        return combination((times, self.linear(varying[0]) if varying else {ONE: Fraction(1)}))

    def _logarithm(self, argument: int) -> Linear | None:
        if (constant := self._constant(argument)) is not None and constant > 0:
            return combination((logarithm_near(constant), {ONE: Fraction(1)}))
        factors = self._sizes_in(argument)
        return None if factors is None else log_of_size(factors)

    def _sizes_in(self, node: int) -> list[Size] | None:
        """Those whose product it is."""
        op, args, value = self._nodes[node]
        if op == "size":
            return [self.marginals.sizes[int(value)]]
        if op == "const":
            return [int(value)] if value > 0 and value.denominator == 1 else None
        each = list(map(self._sizes_in, args)) if op == "mul" else [None]
        return None if None in each else [size for sizes in each for size in sizes or ()]

    def definitions(self) -> list[Formula]:
        """Of the maxima and minima. Each is at least, or at most, its arguments, and is one."""
        defined: dict[int, Formula] = {}
        while pending := [node for node in self.extremes if node not in defined]:
            for node in pending:
                op, args, _ = self._nodes[node]
                side, own = 1 if op == "max" else -1, self.linear(node)
                gaps = [combination((side, own), (-side, self.linear(arg))) for arg in args]
                attained = joined("or", (Constraint(gap, "=", node) for gap in gaps))
                bounds = (Constraint(gap, ">=", node) for gap in gaps)
                defined[node] = joined("and", [*bounds, attained])
        return list(defined.values())


def reading_of(statement: Statement, domains: Iterable[Domain]) -> Entropic | None:
    """None if the statement has no random variables."""
    domains = list(domains)
    if not any(domain.labels for domain in domains):
        return None
    marginals = marginals_in(NodeTable(statement.nodes), statement, domains)
    return None if marginals is None else Entropic(marginals)


def with_independences(statement: Statement, domains: Iterable[Domain]) -> list[Domain]:
    """The domains of its variables, where the law's knows what the statement assumes of it."""
    domains = list(domains)
    if (reading := reading_of(statement, domains)) is None:
        return domains
    assumed = (step.condition for step in statement.steps if step.kind == "assume")
    parts = (part for node in assumed for part in conjuncts_of(reading.formula(node, True)))
    found = tuple(
        independence
        for part in parts
        if isinstance(part, Constraint) and part.relation in ("=", ">=")
        for sign in ((1, -1) if part.relation == "=" else (-1,))
        for independence in _vanishing(combination((sign, part.form)))
    )
    return [replace(d, independences=found) if d.labels else d for d in domains]


def _vanishing(form: Linear) -> list[Independence]:
    """If it is H(X | Z), or Σ H(Xᵢ | Z) − H(X₁, X₂, … | Z), what it means for it to be 0."""
    sets = [unknown for unknown in form if isinstance(unknown, int) and unknown != ONE]
    added = [each for each in sets if form[each] > 0]
    if not added or len(sets) < len(form):
        return []
    if len(added) == 1:
        given = sum(sets) - added[0] if len(sets) == 2 else 0
        found = [Independence(added[0] & ~given, added[0] & ~given, given)]
    else:
        given = added[0] & added[1]
        found = [
            Independence(reduce(or_, added[:k]) & ~given, added[k] & ~given, given)
            for k in range(1, len(added))
        ]
    total = combination(*((form[added[0]], information(each)) for each in found))
    return found if Counter(total) == Counter(form) else []
