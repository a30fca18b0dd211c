"""One case of a proof: what it assumes, what it derives, and the proofs of the latter."""

from __future__ import annotations

import copy
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qifproof.checker.facts import Fact, Sign, body_of, every, leaves, variables_of
from qifproof.checker.polynomials import add
from qifproof.checker.proofs import (
    Cases,
    Citation,
    Have,
    Identity,
    Multiple,
    Product,
    Proof,
    Replace,
)
from qifproof.checker.sums import SAME, Term, applied, factors_in
from qifproof.provers.general.atoms import zero_of
from qifproof.provers.general.knowledge import Knowledge, Known, Role, Shared
from qifproof.provers.general.matching import is_closed
from qifproof.provers.general.rewriting import (
    Addend,
    as_rule,
    cited,
    expanded,
    scaled,
)


class Derived(NamedTuple):
    """Facts that follow from earlier ones. `before` puts their proof in front of another."""

    gives: frozenset[Fact]
    before: Callable[[Proof], Proof]


class Context(Knowledge):
    """`defined` are the atoms whose definitions it has, and `divisors` the signs of their divisors.

    `done` is the work that need not be done again, and `failed` the guesses that did not succeed.
    """

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.defined: tuple[int, ...] = ()
        self.divisors: dict[int, Known] = {}
        self.done: set[object] = set()
        self.failed: set[object] = set()
        self._derived: list[Derived] = []
        self._said: set[object] = set()

    def case(self, fact: Fact | None = None, role: Role = "goal") -> Context:
        """A copy that also assumes the fact. What it derives stays its own."""
        case = copy.copy(self)
        case.signs, case.clauses, case.done = list(self.signs), list(self.clauses), set(self.done)
        case._derived, case._said = [], set(self._said)
        if fact:
            case.assume(fact, role)
        return case

    def without_goals(self) -> Context:
        """A copy for a side question, to which the goals are hypotheses."""
        case = self.case()
        for facts in case.signs, case.clauses:
            for place, known in enumerate(facts):
                if known.role == "goal":
                    facts[place] = replace(known, role="hypothesis")
                    case.done |= {facts[place], ("zero", facts[place])}
        case._changed()
        return case

    def branch(self, choice: Citation, alternative: Fact) -> Context:
        """The case in which this alternative of a disjunction holds."""
        case = self.case()
        case._take(choice, alternative, "goal")
        return case

    def _take(self, choice: Citation, alternative: Fact, role: Role) -> None:
        parts = [Known(part, role) for part in leaves([alternative], "and")]
        if self.is_definition(choice) and len(parts) > 1:
            # A truth value is 0 or 1 from here on. That a divisor is not 0 is no case to split.
            value, condition = parts
            is_sign = isinstance(condition.sign, Sign)
            parts = [
                replace(value, role="equation"),
                condition if is_sign else replace(condition, role="side"),
            ]
        self.done.add(choice)
        self.clauses = [c for c in self.clauses if c.over or c.fact is not choice.source]
        for part in parts:
            self.add(part)

    def is_definition(self, choice: Citation) -> bool:
        return any(c.fact is choice.source and c.owner is not None for c in self.clauses)

    def demote(self, known: Known) -> None:
        """Another fact now says the same, in a more useful form."""
        self.signs[self.signs.index(known)] = replace(known, role="rare")
        self._changed()

    def assume(self, fact: Fact, role: Role, owner: int | None = None) -> None:
        for part in leaves([fact], "and"):
            self.add(Known(part, role, owner))

    def add(self, known: Known) -> None:
        self._changed()
        if not isinstance(known.sign, Sign):
            self.clauses.append(known)
            return
        polynomial = known.sign.polynomial
        self._said.add((known.sign.relation, frozenset(polynomial.items()), known.over))
        if known.sign.relation == "=" and known.role == "equation" and polynomial:
            if self.rules.reduced(polynomial) != polynomial:
                self.deduce([Multiple(known.generic, {(): 1})], known.over, "equation")
                return
            if rule := as_rule(known.fact, polynomial):
                self.rules = self.rules.adding(rule)
                self.equations += (known,)
                return
        self.signs.append(known)
        apart = known.sign.relation == "=" and (known.lone_factor or [0])[0] == SAME
        if apart and not known.over and known.role != "equation":
            # It stays as it is too, in case one of its indices is found the same as a third.
            self.add(replace(known, role="equation"))

    def goal_factors(self) -> Iterator[Term]:
        goals = (goal for goal in self.goals if not goal.over)
        return factors_in(self.rules.reduced(goal.sign.polynomial) for goal in goals)

    def choices_in(
        self, factors: Iterable[Term], kinds: Container[str] = ("=", ">=", "max", "min", "same")
    ) -> Iterator[Citation]:
        """The disjunctions that define these factors, where they are under no sum."""
        for factor in filter(is_closed, factors):
            kind = "same" if factor[0] == SAME else self.families.symbols[factor[0]].kind
            if kind == "reciprocal":
                kind, factor = "=", zero_of(self.families, factor)
            if kind in kinds and self.rules.reduced(applied(factor)) == applied(factor):
                owner = self.families.axis_of(factor[1]) if kind == "same" else factor[0]
                clauses = (c for c in self.clauses if c.owner == owner)
                yield from (
                    Citation(c.fact, factor[1:]) for c in clauses if len(c.over) == len(factor) - 1
                )

    def identity(self, addends: Iterable[Addend]) -> Proof | None:
        """The refutation by these addends, if rewriting turns their sum into 0."""
        given = list(addends)
        total = add(map(expanded, given))
        if self.rules.reduced(total):
            return None
        products = [addend for addend in given if isinstance(addend, Product)]
        multiples = [addend for addend in given if isinstance(addend, Multiple)]
        return Proof([], Identity(products, [*multiples, *self.rules.multiples(total)]))

    def deduce(
        self,
        addends: Sequence[Addend],
        over: tuple[Term, ...],
        role: Role,
        owner: int | None = None,
        cleared: int = 0,
    ) -> Known | None:
        """The sum of the addends, rewritten, as a fact for all `over`; unless it is nothing new."""
        total = self.rules.reduced(add(map(expanded, addends)))
        products = [addend for addend in addends if isinstance(addend, Product)]
        relation = "=" if not products else ">" if any(map(is_strict, products)) else ">="
        claim = Sign(total, relation)
        result = every(over, claim)
        trivial = (not total and relation == "=") or self.is_evident(claim)
        if trivial or (relation, frozenset(total.items()), variables_of(result)) in self._said:
            return None
        earlier = self.case()

        def against(denial: Fact, times: int) -> Proof:
            turned = (
                a._replace(multiplier=scaled(a.multiplier, times)) if isinstance(a, Multiple) else a
                for a in addends
            )
            proof = earlier.identity([Product(1, (Citation(denial),)), *turned])
            assert proof, "rewriting is linear, and leaves a rewritten polynomial as it is"
            return proof

        def proof() -> Proof:
            if products:
                return against(claim.negation, 1)
            sides = zip(leaves([claim.negation], "or"), (-1, 1), strict=True)
            each = [(side, against(side, times)) for side, times in sides]
            return Proof([], Cases(Citation(claim.negation), each))

        return self.establish(
            lambda: Have(claim, over, proof(), result), Known(result, role, owner, cleared=cleared)
        )

    def establish(self, step: Callable[[], Have | Replace], known: Known) -> Known:
        """Add the result of a step, which is built only if it is cited."""

        def before(proof: Proof) -> Proof:
            return Proof([step(), *proof.steps], proof.last)

        self._derived.append(Derived(frozenset([known.fact]), before))
        self.add(known)
        return known

    def narrow(self, choice: Citation, refuted: Sequence[tuple[Fact, Proof | None]]) -> None:
        """Assume the one alternative of a disjunction that is not refuted."""
        [left] = [case for case, proof in refuted if proof is None]

        def before(rest: Proof) -> Proof:
            return Proof([], Cases(choice, [(case, proof or rest) for case, proof in refuted]))

        self._derived.append(Derived(frozenset(leaves([left], "and")), before))
        self._take(choice, left, "hypothesis")

    def closed(self, proof: Proof | None) -> Proof | None:
        """The proof, after those of the facts derived here that it needs."""
        if proof is not None:
            needed = set(sources(proof))
            for derived in reversed(self._derived):
                if not needed.isdisjoint(derived.gives):
                    needed.update(sources(proof := derived.before(proof)))
        return proof


def is_strict(product: Product) -> bool:
    signs = (body_of(citation.source) for citation in product.factors)
    return not product.roots and all(isinstance(s, Sign) and s.relation == ">" for s in signs)


def by_cases(choice: Citation, refute: Callable[[Fact], Proof | None]) -> Proof | None:
    each = []
    for alternative in leaves([cited(choice)], "or"):
        if (proof := refute(alternative)) is None:
            return None
        each.append((alternative, proof))
    return Proof([], Cases(choice, each))


def sources(proof: Proof) -> Iterator[Fact]:
    """Every fact that it cites."""
    for step in proof.steps:
        assert isinstance(step, Have | Replace)
        yield from sources(step.by) if isinstance(step, Have) else (step.since[0], step.within[0])
    if not isinstance(proof.last, Cases):
        yield from (citation.source for citation in proof.last.citations)
    else:
        yield proof.last.disjunction.source
        for _, each in proof.last.each:
            yield from sources(each)
