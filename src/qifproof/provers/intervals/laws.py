"""The laws in the functions' records, each read as a bound on one of its calls."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from qifproof.checker.citing import statement_of_law
from qifproof.checker.facts import Fact, Sign, Translation, leaves, signs_in, unknowns_in
from qifproof.checker.polynomials import Polynomial
from qifproof.logic.functions import LAWS, PRIMITIVES
from qifproof.logic.functions.record import Law
from qifproof.logic.statement import beneath
from qifproof.provers.intervals.derivations import is_disjunction


class Reading(NamedTuple):
    """One comparison in a law is lead·call + offset ≥ 0, or > 0, or = 0.

    It is the `comparison`-th of the result, and holds where all of the `excluded` facts fail.
    Its `other_calls` are those in the lead and the offset.
    """

    law: Law
    translation: Translation
    call: int
    comparison: int
    relation: str
    lead: Polynomial
    offset: Polynomial
    excluded: Sequence[Fact]
    other_calls: Sequence[int]

    @property
    def arity(self) -> int:
        return len(self.translation.statement.parameters)

    @property
    def defined(self) -> tuple[int, int] | None:
        """A variable that the premise gives by the others, as in C = A·B, and that term."""
        statement = self.translation.statement
        nodes, (*premises, _) = statement.nodes, statement.steps
        for part in beneath(nodes, [premise.condition for premise in premises]):
            op, args, _ = nodes[part]
            if op == "eq" and nodes[args[0]].op == "var" and nodes[args[1]].op in ("add", "mul"):
                return args[0], args[1]
        return None

    @property
    def is_for_growth(self) -> bool:
        """Whether it gives the call by the same function, at an argument made from its own."""
        nodes = self.translation.statement.nodes
        op, args, _ = nodes[self.call]
        takes_all = sum(nodes[arg].op == "var" for arg in args) == self.arity
        return takes_all and all(nodes[other].op == op for other in self.other_calls)


def comparisons_in(fact: Fact) -> Iterator[tuple[Sign, list[Fact]]]:
    """Each, with the alternatives to it."""
    if isinstance(fact, Sign):
        yield fact, []
        return
    parts = leaves([fact], fact.op)
    for part in parts:
        others = [each for each in parts if each is not part] if is_disjunction(fact) else []
        for sign, alternatives in comparisons_in(part):
            yield sign, others + alternatives


@cache
def readings_for(function: str) -> list[Reading]:
    return [each for law in LAWS.values() for each in _readings(law, function)]


def _readings(law: Law, function: str) -> Iterator[Reading]:
    statement = statement_of_law(law.name)
    translation, nodes = Translation(statement), statement.nodes
    *premises, result = (step.condition for step in statement.steps)
    for number, (sign, alternatives) in enumerate(comparisons_in(translation.holds[result])):
        excluded = [*(translation.fails[premise] for premise in premises), *alternatives]
        calls = [u for u in unknowns_in([sign]) if nodes[u].op in PRIMITIVES]
        for call in calls:
            others = [each for each in calls if each != call]
            is_linear = all(monomial.count(call) <= 1 for monomial in sign.polynomial)
            # A bound that rests on the call itself would be circular.
            recurs = call in beneath(nodes, others) or any(_needs(f, call) for f in excluded)
            is_simpler = all(len(nodes[each].args) <= len(nodes[call].args) for each in others)
            if nodes[call].op != function or not is_linear or recurs or not is_simpler:
                continue
            terms = sign.polynomial.items()
            lead = {tuple(u for u in m if u != call): c for m, c in terms if call in m}
            offset = {m: c for m, c in terms if call not in m}
            yield Reading(
                law, translation, call, number, sign.relation, lead, offset, excluded, others
            )


def _needs(fact: Fact, call: int) -> bool:
    """Whether a refutation of the fact has to speak of the call."""
    if isinstance(fact, Sign):
        return call in unknowns_in([fact])
    return (any if is_disjunction(fact) else all)(_needs(part, call) for part in fact.parts)


@cache
def law_of_a_square_root(function: str) -> str | None:
    """The law which says that its value is not negative and has a given square, if there is one."""
    for law in PRIMITIVES[function].laws:
        statement = statement_of_law(law.name)
        signs = signs_in(Translation(statement).holds[statement.steps[-1].condition])
        squares = (m for s in signs if s.relation == "=" for m in s.polynomial if len(m) == 2)
        if law.standing and any(one == other for one, other in squares):
            return law.name
    return None
