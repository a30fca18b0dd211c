"""Yeung's method: which of Shannon's inequalities refute some linear constraints on entropies.

Those inequalities say that no I(X;Y | Z) and no H(X | Z) is negative. All follow from the elemental
ones, in which X and Y are single variables. A linear program finds the few that are needed.
"""

import itertools
import math
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cache, reduce
from operator import and_, or_
from typing import Any, NamedTuple

from qifproof.lemmas.domains import Independence
from qifproof.lemmas.entropic import (
    ONE,
    Constraint,
    Formula,
    Junction,
    Linear,
    Unknown,
    combination,
    conjuncts_of,
    information,
)
from qifproof.lemmas.marginals import places_in
from qifproof.provers.linear_programs import STRICT, Column, point_in_floats, weights_for
from qifproof.provers.work import Work

_MOST_NEAR_SETS, _LARGEST_DENOMINATOR = 300, 10**6


class Outcome(NamedTuple):
    """What a refutation takes: Shannon's `inequalities`, and some of the `given` constraints."""

    inequalities: tuple[Independence, ...] = ()
    given: tuple[Constraint, ...] = ()


class Program:
    """After a failure, `open_case` has constraints that Shannon's inequalities did not refute."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self.open_case: Sequence[Constraint] = ()

    def refutation(self, denial: Formula, known: Sequence[Formula]) -> Outcome | None:
        """The cases of the `denial` are taken at once, and those of what is known only at need."""
        return self._refuted([], [denial], known)

    def _refuted(
        self, taken: Sequence[Constraint], urgent: Sequence[Formula], known: Sequence[Formula]
    ) -> Outcome | None:
        new, splits = _sorted_out(urgent)
        further, later = _sorted_out(known)
        constraints = [*taken, *new, *further]
        if not splits:
            if (found := self._contradiction(constraints)) or not later:
                self.open_case = () if found else constraints
                return found
            splits, later = later[:1], later[1:]
        first, *others = splits
        outcomes = []
        for case in first.parts:
            if (outcome := self._refuted(constraints, [case, *others], later)) is None:
                return None
            outcomes.append(outcome)
        inequalities = dict.fromkeys(each for part in outcomes for each in part.inequalities)
        return Outcome(tuple(inequalities), tuple(c for part in outcomes for c in part.given))

    def _contradiction(self, constraints: Sequence[Constraint]) -> Outcome | None:
        """A paper's proof stays near the entropies in play, and that program is also smaller."""
        in_play = _sets_in([constraint.form for constraint in constraints])
        near = {op(a, b) for a in in_play for b in in_play for op in (or_, and_)}
        # The chain rule conditions each variable on those before it.
        firsts = {
            each & ((1 << count) - 1) for each in in_play for count in range(each.bit_length())
        }
        for sets in in_play, in_play | firsts, near | firsts:
            if len(sets) <= _MOST_NEAR_SETS and (found := self._solved(constraints, _among(sets))):
                return found
        if not (found := self._solved(constraints, elemental(reduce(or_, in_play, 0)))):
            return None
        # The chain rule joins several elemental inequalities into one.
        reached = _sets_in(list(map(information, found.inequalities))) | in_play
        shorter = self._solved(constraints, _among(reached)) or found
        return min(shorter, found, key=lambda outcome: len(outcome.inequalities))

    def _solved(
        self, constraints: Sequence[Constraint], inequalities: Sequence[Independence]
    ) -> Outcome | None:
        rows: dict[Unknown, int] = {}

        def column(form: Linear, relation: str, origin: Any) -> Column[Any]:
            entries = {rows.setdefault(unknown, len(rows)): c for unknown, c in form.items()}
            strictness = {STRICT: Fraction(1)} if relation == ">" else {}
            return Column(entries | strictness, relation == "=", origin)

        columns = [
            column({ONE: Fraction(1)}, ">", None),
            *(column(each.form, each.relation, each) for each in constraints),
            *(column(_information(each), ">=", each) for each in inequalities),
        ]
        if (solution := weights_for(columns, self._work)) is None:
            return None
        origins = [each.origin for each, _ in solution]
        return Outcome(
            tuple(each for each in origins if isinstance(each, Independence)),
            tuple(each for each in origins if isinstance(each, Constraint)),
        )

    def is_consistent(self) -> bool:
        """Whether exact numbers meet the open case, which has no constant, and Shannon's too."""
        variables = reduce(or_, _sets_in([each.form for each in self.open_case]), 0)
        basic = (Constraint(_information(each), ">=", 0) for each in elemental(variables))
        constraints = [*self.open_case, *basic]
        unknowns = list({u: None for each in constraints for u in each.form})
        numbers = {unknown: number for number, unknown in enumerate(unknowns)}
        rows = [
            ({numbers[u]: c for u, c in _in_whole_numbers(form).items()}, relation)
            for form, relation, _, _ in constraints
        ]
        if (found := point_in_floats(rows, len(unknowns))) is None:
            return False
        exact = [Fraction(value).limit_denominator(_LARGEST_DENOMINATOR) for value in found]
        values = dict(zip(unknowns, exact, strict=True))
        return all(_holds(constraint, values) for constraint in constraints)


def _in_whole_numbers(form: Linear) -> Linear:
    """A positive multiple. Then a vertex has short coordinates, which floats do not lose."""
    unit = min(map(abs, form.values()), default=Fraction(1))
    return combination((math.lcm(*((c / unit).denominator for c in form.values())) / unit, form))


def _holds(constraint: Constraint, values: Linear) -> bool:
    value = sum(coefficient * values[unknown] for unknown, coefficient in constraint.form.items())
    return {">": value > 0, ">=": value >= 0, "=": value == 0}[constraint.relation]


def _sorted_out(formulas: Sequence[Formula]) -> tuple[list[Constraint], list[Junction]]:
    """The constraints that they demand outright, and the disjunctions."""
    constraints, disjunctions = [], []
    for part in itertools.chain.from_iterable(map(conjuncts_of, formulas)):
        if isinstance(part, Junction):
            disjunctions.append(part)
        elif part.relation == "!=":
            forms = (combination((sign, part.form)) for sign in (1, -1))
            cases = tuple(part._replace(form=form, relation=">") for form in forms)
            disjunctions.append(Junction("or", cases))
        else:
            constraints.append(part)
    return constraints, disjunctions


_information = cache(information)


def _sets_in(forms: Sequence[Linear]) -> set[int]:
    return {u for form in forms for u in form if isinstance(u, int) and u != ONE}


@cache
def elemental(variables: int) -> list[Independence]:
    """H(X | all the others) for each variable, and I(X;Y | Z) for each two, given any others."""
    singles = [1 << place for place in places_in(variables)]
    found = [Independence(one, one, variables - one) for one in singles]
    for one, other in itertools.combinations(singles, 2):
        found += (Independence(one, other, given) for given in _subsets(variables - one - other))
    return found


def _subsets(variables: int) -> Iterator[int]:
    return (subset for subset in range(variables + 1) if subset & variables == subset)


def _among(sets: Collection[int]) -> list[Independence]:
    """Shannon's inequalities in which each entropy is of one of these sets."""
    found, among = [], {0, *sets}
    for one, other in itertools.combinations(sorted(among), 2):
        if (given := one & other) == one:
            found.append(Independence(other - one, other - one, given))
        elif given in among and one | other in among:
            found.append(Independence(one - given, other - given, given))
    return found
