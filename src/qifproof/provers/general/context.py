"""One case of a proof: what it assumes, what it derives, and the proofs of the latter."""

from __future__ import annotations

import copy
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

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
from qifproof.checker.sums import SAME, Term, applied, factors_in, indices_of, symbol_of
from qifproof.provers.general.knowledge import Knowledge, Known, Role, Shared
from qifproof.provers.general.matching import is_closed
from qifproof.provers.general.rewriting import Addend, as_rule, cited, expanded, scaled_multiple
from qifproof.provers.general.symbols import TRUTH_VALUES, divisor_is_zero, kind_of

# The kinds of factors whose definitions have a disjunction.
_WITH_CASES = (*TRUTH_VALUES, "max", "min", "same")


class Topic(NamedTuple):
    """What some conjectures are about: a fact, a symbol's number, or a cited disjunction."""

    kind: Literal["zeros", "clause", "duplicate", "sign", "truth value"]
    subject: Hashable


@dataclass
class Done:
    """What a case need not do again."""

    computed: set[Known] = field(default_factory=set)  # the consequences of these facts
    cleared: set[tuple[Known, Known]] = field(default_factory=set)  # a fact times a divisor
    split: set[Citation] = field(default_factory=set)
    settled: set[Topic] = field(default_factory=set)

    def copy(self) -> Done:
        return Done(set(self.computed), set(self.cleared), set(self.split), set(self.settled))


class _Derivation(NamedTuple):
    """It `gives` facts that follow from earlier ones. `before` puts their proof before another."""

    gives: frozenset[Fact]
    before: Callable[[Proof], Proof]


class Context(Knowledge):
    """`defined` are the symbols whose definitions it has.

    `divisors` has, for a reciprocal, the sign of its divisor. `failed` are the topics whose
    conjectures found no proof.
    """

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.defined: tuple[int, ...] = ()
        self.divisors: dict[int, Known] = {}
        self.done = Done()
        self.failed: set[Topic] = set()
        self._derivations: list[_Derivation] = []
        self._spellings: set[Hashable] = set()

    def case(self, fact: Fact | None = None, role: Role = "goal") -> Context:
        """A copy that also assumes the fact. What it derives stays its own."""
        case = copy.copy(self)
        case.signs, case.clauses, case.done = list(self.signs), list(self.clauses), self.done.copy()
        case._derivations, case._spellings = [], set(self._spellings)
        if fact:
            case.assume(fact, role)
        return case

    def without_goals(self) -> Context:
        """A copy for a side question, to which the goals are hypotheses."""
        case = self.case()
        for facts in case.signs, case.clauses:
            for place, known in enumerate(facts):
                if known.role == "goal":
                    facts[place] = hypothesis = replace(known, role="hypothesis")
                    case.done.computed.add(hypothesis)
                    case.done.settled |= {Topic("zeros", hypothesis), Topic("clause", hypothesis)}
        case._drop_indexes()
        return case

    def branch(self, disjunction: Citation, alternative: Fact) -> Context:
        """The case in which this alternative of a disjunction holds."""
        case = self.case()
        case._assume_alternative(disjunction, alternative, "goal")
        return case

    def _assume_alternative(self, disjunction: Citation, alternative: Fact, role: Role) -> None:
        parts = [Known(part, role) for part in leaves([alternative], "and")]
        if self.is_definition(disjunction) and len(parts) > 1:
            # A truth value is 0 or 1 from here on. That a divisor is not 0 is no case to split.
            value, condition = parts
            if not isinstance(condition.sign, Sign):
                condition = replace(condition, role="side")
            parts = [replace(value, role="equation"), condition]
        self.done.split.add(disjunction)
        self.clauses = [c for c in self.clauses if c.over or c.fact is not disjunction.source]
        for part in parts:
            self.add(part)

    def is_definition(self, disjunction: Citation) -> bool:
        return any(c.fact is disjunction.source and c.owner is not None for c in self.clauses)

    def demote(self, known: Known) -> None:
        """Make a fact rare, because another now says the same in a more useful form."""
        self.signs[self.signs.index(known)] = replace(known, role="rare")
        self._drop_indexes()

    def assume(self, fact: Fact, role: Role, owner: int | None = None) -> None:
        for part in leaves([fact], "and"):
            self.add(Known(part, role, owner))

    def add(self, known: Known) -> None:
        """File a fact as a clause, a rewrite rule or a sign."""
        self._drop_indexes()
        if not isinstance(known.sign, Sign):
            self.clauses.append(known)
            return
        polynomial, is_equation = known.sign.polynomial, known.sign.relation == "="
        self._spellings.add(_spelling(known.sign, known.over))
        if is_equation and known.role == "equation" and polynomial:
            if self.rules.reduced(polynomial) != polynomial:
                self.deduce([known.addend(known.over)], known.over, "equation")
                return
            if rule := as_rule(known.fact, polynomial):
                self.rules = self.rules.adding(rule)
                self.equations += (known,)
                return
        self.signs.append(known)
        says_indices_differ = (
            is_equation and known.lone_factor and symbol_of(known.lone_factor) == SAME
        )
        if says_indices_differ and not known.over and known.role != "equation":
            # It becomes a rule, and stays a sign in case one index is found the same as a third.
            self.add(replace(known, role="equation"))

    def goal_factors(self) -> Iterator[Term]:
        goals = (goal for goal in self.goals if not goal.over)
        return factors_in(self.rules.reduced(goal.sign.polynomial) for goal in goals)

    def disjunctions_defining(
        self, factors: Iterable[Term], kinds: Container[str] = _WITH_CASES
    ) -> Iterator[Citation]:
        """The disjunctions that define these factors, where they are under no sum."""
        for factor in filter(is_closed, factors):
            if kind_of(self.families, factor) == "reciprocal":
                factor = divisor_is_zero(self.families, factor)
            kind, indices = kind_of(self.families, factor), indices_of(factor)
            if kind not in kinds or self.rules.reduced(applied(factor)) != applied(factor):
                continue
            # The facts about [i = j] belong to the first index of its axis.
            owner = self._axis_compared(factor) if kind == "same" else symbol_of(factor)
            for clause in self.clauses:
                if clause.owner == owner and len(clause.over) == len(indices):
                    yield Citation(clause.fact, indices)

    def identity(self, addends: Sequence[Addend]) -> Identity | None:
        """The identity of these addends and the rewrite rules, if those turn their sum into 0."""
        total = add(map(expanded, addends))
        if self.rules.reduced(total):
            return None
        products = [addend for addend in addends if isinstance(addend, Product)]
        multiples = [addend for addend in addends if isinstance(addend, Multiple)]
        return Identity(products, [*multiples, *self.rules.multiples(total)])

    def deduce(
        self,
        addends: Sequence[Addend],
        over: tuple[Term, ...],
        role: Role,
        owner: int | None = None,
        cleared: int = 0,
    ) -> Known | None:
        """Add the rewritten sum of the addends as a fact for all `over`. None if it is not new."""
        claim = Sign(self.rules.reduced(add(map(expanded, addends))), _relation_of(addends))
        result = every(over, claim)
        is_trivial = (claim.relation == "=" and not claim.polynomial) or self.is_evident(claim)
        if is_trivial or _spelling(claim, variables_of(result)) in self._spellings:
            return None
        earlier = self.case()
        return self.establish(
            lambda: Have(claim, over, earlier._refute_negation(claim, addends), result),
            Known(result, role, owner, cleared=cleared),
        )

    def _refute_negation(self, claim: Sign, addends: Sequence[Addend]) -> Proof:
        """The proof of a claim whose polynomial is the sum of the addends, rewritten."""

        def against(denial: Fact, direction: int) -> Proof:
            directed = (
                scaled_multiple(addend, direction) if isinstance(addend, Multiple) else addend
                for addend in addends
            )
            identity = self.identity([Product(1, (Citation(denial),)), *directed])
            assert identity, "rewriting is linear, and leaves a rewritten polynomial as it is"
            return Proof([], identity)

        if claim.relation != "=":
            return against(claim.negation, 1)
        above, below = leaves([claim.negation], "or")
        each = [(above, against(above, -1)), (below, against(below, 1))]
        return Proof([], Cases(Citation(claim.negation), each))

    def establish(self, step: Callable[[], Have | Replace], known: Known) -> Known:
        """Add the result of a step, which is built only if it is cited."""

        def before(proof: Proof) -> Proof:
            return Proof([step(), *proof.steps], proof.last)

        self._derivations.append(_Derivation(frozenset([known.fact]), before))
        self.add(known)
        return known

    def narrow(self, disjunction: Citation, refuted: Sequence[tuple[Fact, Proof | None]]) -> None:
        """Assume the one alternative of a disjunction that has no refutation."""
        [remaining] = [case for case, proof in refuted if proof is None]

        def before(rest: Proof) -> Proof:
            each = [(case, rest if proof is None else proof) for case, proof in refuted]
            return Proof([], Cases(disjunction, each))

        self._derivations.append(_Derivation(frozenset(leaves([remaining], "and")), before))
        self._assume_alternative(disjunction, remaining, "hypothesis")

    def with_derivations(self, proof: Proof | None) -> Proof | None:
        """The proof, after those of the facts derived here that it needs."""
        if proof is None:
            return None
        needed = set(facts_cited(proof))
        for derivation in reversed(self._derivations):
            if not needed.isdisjoint(derivation.gives):
                proof = derivation.before(proof)
                needed.update(facts_cited(proof))
        return proof


def _spelling(sign: Sign, over: tuple[Term, ...]) -> Hashable:
    return sign.relation, frozenset(sign.polynomial.items()), over


def _relation_of(addends: Sequence[Addend]) -> str:
    """How their sum compares with 0."""
    products = [addend for addend in addends if isinstance(addend, Product)]
    if not products:
        return "="
    return ">" if any(map(is_strict, products)) else ">="


def is_strict(product: Product) -> bool:
    signs = (body_of(citation.source) for citation in product.factors)
    return not product.roots and all(isinstance(s, Sign) and s.relation == ">" for s in signs)


def by_cases(disjunction: Citation, refute: Callable[[Fact], Proof | None]) -> Proof | None:
    each = []
    for alternative in leaves([cited(disjunction)], "or"):
        if (proof := refute(alternative)) is None:
            return None
        each.append((alternative, proof))
    return Proof([], Cases(disjunction, each))


def facts_cited(proof: Proof) -> Iterator[Fact]:
    for part in proof.parts():
        if isinstance(part, Identity):
            yield from (citation.source for citation in part.citations)
        elif isinstance(part, Cases):
            yield part.disjunction.source
        elif isinstance(part, Replace):
            yield from (part.since.source, part.within.source)
