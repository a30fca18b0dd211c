"""Proving a goal from Shannon's inequalities, by citing the core's at groups of random variables.

This needs no samples. The proof cites that each group's law is a distribution, that some
informations are not negative, and that an independence is an information of 0. A lemma of the
certificate's own then draws the conclusion, with a real variable for each entropy.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from qifproof.lemmas.domains import Independence, reals
from qifproof.lemmas.entropic import (
    ONE,
    TRUE,
    Constraint,
    Entropic,
    Formula,
    LogOfSize,
    Other,
    Unknown,
    combination,
    conjuncts_of,
    constraints_in,
    log_of_size,
)
from qifproof.lemmas.marginals import Marginals, places_in
from qifproof.logic.axes import product_of
from qifproof.logic.instances import instantiated
from qifproof.logic.statement import Parameter, Statement, Step
from qifproof.provers.citing.basis import AGREE_IFF, MARGINAL, NOT_NEGATIVE, SIZE_BOUND, ZERO_IFF
from qifproof.provers.citing.derivations import Citation, Derivation, joined, own_lemma
from qifproof.provers.citing.index import Citable
from qifproof.provers.citing.leaves import Leaves
from qifproof.provers.citing.terms import Terms
from qifproof.provers.shannon import Outcome, Program

_WORK_ON_REALS = 10_000_000


class Proved(NamedTuple):
    """The derivation, which needs these of the `known` conditions."""

    derivation: Derivation
    needed: list[int]


class _Instance(NamedTuple):
    """The `derivation` gives the lemma's `result` at some groups, once its `needs` are known."""

    derivation: Derivation
    result: int
    needs: tuple[int, ...] = ()


class BasicInequalities:
    """`basis` has the core's theorems by their ids.

    After a failure, `is_beyond` says whether the goal is about entropies alone, and is shown not
    to follow.
    """

    def __init__(
        self, terms: Terms, marginals: Marginals, basis: Mapping[str, Citable], leaves: Leaves
    ) -> None:
        self._terms, self._marginals, self._basis, self._leaves = terms, marginals, basis, leaves
        self._instance = cache(self._instantiated)
        self.is_beyond: Callable[[], bool] = lambda: False

    def bears_on(self, goal: int) -> bool:
        """Whether it has an entropy or an independence."""
        return bool(_sets_in([Entropic(self._marginals).formula(goal, False)]))

    def proof(
        self,
        goal: int,
        known: Sequence[int],
        offered: Sequence[int] = (),
        prove: Callable[[int], Derivation | None] = lambda need: None,
    ) -> Proved | None:
        """From what is `known`, and from those of the `offered` conditions that it needs.

        It calls `prove` for a side condition, such as that the given values occur.
        """
        reading = Entropic(self._marginals, lambda node: self._leaves.follows(node, known))
        denial, self.is_beyond = reading.formula(goal, False), lambda: False
        parts = [
            (source, part)
            for source in (*known, *offered)
            for part in conjuncts_of(reading.formula(source, True))
            # Cases on many facts would multiply, so only a lone one may have any.
            if source not in offered or isinstance(part, Constraint) or len(offered) == 1
        ]
        formulas = [*(part for _, part in parts), *reading.definitions()]
        sets = _sets_in([denial, *formulas])
        has_relations = any(reading.relation(each.node) for each in constraints_in(denial))
        if denial == TRUE or not (sets or has_relations or reading.signs):
            return None
        bounds = self._size_bounds([denial, *formulas], sets)
        program = Program(self._terms.work)
        if (outcome := program.refutation(denial, [*formulas, *bounds.values()])) is None:
            if self._is_on_entropies(reading, [denial, *formulas]):
                self.is_beyond = program.is_consistent
            return None
        used = [(source, part) for source, part in parts if _is_used(part, outcome)]
        instances = [
            *(self._cited(NOT_NEGATIVE, each) for each in outcome.inequalities),
            *(self._instance(SIZE_BOUND, s) for s, b in bounds.items() if _is_used(b, outcome)),
        ]
        facts = [part for _, part in used]
        meanings = list(self._meanings_of([*facts, denial]))
        needs = [prove(need) for meaning in meanings if meaning for need in meaning.needs]
        if None in (*meanings, *needs):
            return None
        if (conclusion := self._conclusion(reading, denial, facts, instances)) is None:
            return None
        cited = [each.derivation for each in (*meanings, *instances) if each]
        signs = map(self._is_a_law, reading.signs)
        derivation = joined([*filter(None, needs), *signs, *cited, [conclusion]])
        return Proved(derivation, list(dict.fromkeys(source for source, _ in used)))

    def _is_on_entropies(self, reading: Entropic, formulas: Sequence[Formula]) -> bool:
        """Whether the reading has left out nothing that could bear on the goal."""
        unknowns = _unknowns_in(formulas)
        others = (
            u.node for u in unknowns if isinstance(u, Other) and u.node not in reading.extremes
        )
        has_a_constant = ONE in unknowns or any(isinstance(u, LogOfSize) for u in unknowns)
        are_reals = all(self._terms.op(node) == "var" for node in others)
        return are_reals and not (reading.unread or has_a_constant)

    def _size_bounds(
        self, formulas: Sequence[Formula], sets: Sequence[int]
    ) -> dict[int, Constraint]:
        """H(X) ≤ log |X|, for each set whose right side the formulas have."""
        unknowns, bounds = _unknowns_in(formulas), {}
        if ONE in unknowns or any(isinstance(unknown, LogOfSize) for unknown in unknowns):
            for variables in range(1, self._marginals.everything + 1):
                most = log_of_size(self._marginals.factors(places_in(variables)))
                is_single = len(places_in(variables)) == 1
                is_wanted = is_single or variables in sets or ONE not in most
                if is_wanted and all(unknown in unknowns for unknown in most):
                    form = combination((1, most), (-1, {variables: Fraction(1)}))
                    bounds[variables] = Constraint(form, ">=", -variables)
        return bounds

    def _meanings_of(self, formulas: Sequence[Formula]) -> Iterator[_Instance | None]:
        """That each independence in them is an information of 0. None if no lemma says so."""
        for node in dict.fromkeys(c.node for each in formulas for c in constraints_in(each)):
            if agreement := self._marginals.agreement(node):
                stated = agreement.independence
                name = AGREE_IFF[agreement.is_between_values, bool(stated.given)]
                yield self._instance(name, *filter(None, stated)) if name in self._basis else None
            elif (groups := self._marginals.independence(node)) and groups.left and groups.right:
                yield self._cited(ZERO_IFF, groups)

    def _cited(self, lemmas: Sequence[str], quantity: Independence) -> _Instance:
        left, right, given = quantity
        groups = [left, given] if left == right else [left, right, given]
        return self._instance(lemmas[2 * (left != right) + bool(given)], *filter(None, groups))

    def _instantiated(self, name: str, *groups: int) -> _Instance:
        marginals, lemma = self._marginals, self._basis[name]
        places = list(map(places_in, groups))
        axes = tuple(product_of(marginals.factors(group)).factors for group in places)
        arguments = marginals.entries([place for group in places for place in group])
        step = Step("use", 0, lemma.statement, arguments, axes)
        *steps, conclusion = instantiated(self._terms.table, self._terms.sizes, step)
        needs = tuple(each.condition for each in steps if each.kind == "assume")
        derivation = [*self._is_a_law(sum(groups)), Citation(lemma.theorem, step)]
        return _Instance(derivation, conclusion.condition, needs)

    def _is_a_law(self, variables: int) -> Derivation:
        rest = self._marginals.everything - variables
        return self._instance(MARGINAL, variables, rest).derivation if rest and variables else []

    def _condition(self, reading: Entropic, formula: Formula) -> int:
        """As a node, with an information of 0 in place of each independence."""
        terms = self._terms
        if not isinstance(formula, Constraint):
            return terms.add(
                formula.op, *(self._condition(reading, part) for part in formula.parts)
            )
        node = formula.node
        if relation := reading.relation(node):
            sides = [terms.number(0)] * 2
            if formula.form:
                sides = list(terms.nodes[self._cited(NOT_NEGATIVE, relation).result].args)
            node = terms.add("eq", *sides)
        return node if formula.truth else terms.add("not", node)

    def _conclusion(
        self,
        reading: Entropic,
        denial: Formula,
        facts: Sequence[Formula],
        instances: Sequence[_Instance],
    ) -> Citation | None:
        """The certificate's own lemma, which has a real variable for each entropy."""
        terms = self._terms
        given = [
            *(self._condition(reading, f) for f in facts),
            *(each.result for each in instances),
        ]
        goal = terms.add("not", self._condition(reading, denial))
        if terms.op(terms.nodes[goal].args[0]) == "not":
            [goal] = terms.nodes[terms.nodes[goal].args[0]].args
        for condition in (*given, goal):
            reading.formula(condition, True)
        numbers: dict[Unknown, int] = {}
        variables = {
            node: numbers.setdefault(reading.unknowns[node], len(numbers))
            for node in terms.parts([*given, goal], reading.unknowns.__contains__)
            if node in reading.unknowns
        }
        table, nodes = terms.compacted([*given, goal], variables)
        steps = (*(Step("assume", nodes[each]) for each in given), Step("conclusion", nodes[goal]))
        parameters = tuple(Parameter(f"v{number}") for number in numbers.values())
        statement = Statement(parameters, tuple(table.nodes), steps)
        domains = [reals()] * len(parameters)
        if (proofs := self._leaves.searched(statement, domains, (), _WORK_ON_REALS)) is None:
            return None
        arguments = {number: node for node, number in reversed(variables.items())}
        at = [arguments[number] for number in numbers.values()]
        return own_lemma("shannon", statement, proofs, at)


def _unknowns_in(formulas: Sequence[Formula]) -> dict[Unknown, None]:
    constraints = (each for formula in formulas for each in constraints_in(formula))
    return {unknown: None for constraint in constraints for unknown in constraint.form}


def _sets_in(formulas: Sequence[Formula]) -> list[int]:
    return [u for u in _unknowns_in(formulas) if isinstance(u, int) and u != ONE]


def _is_used(formula: Formula, outcome: Outcome) -> bool:
    taken = {(constraint.node, constraint.truth) for constraint in outcome.given}
    return any((each.node, each.truth) in taken for each in constraints_in(formula))
