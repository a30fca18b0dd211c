"""The facts of one case, and the proofs of those that were derived."""

from __future__ import annotations

import copy
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, every, leaves, signs_in
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Monomial, Number, Polynomial, add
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
from qifproof.checker.sums import FREE, Term, factors_in, replaced
from qifproof.provers.general.matching import subterms, symbols_in, unify
from qifproof.provers.general.rewriting import (
    Addend,
    Rules,
    as_rule,
    body_of,
    expanded,
    scaled,
    variables_of,
)

# An `equation` may be rewritten with. A `goal` comes from denying the claim, and a `side` fact
# is seldom needed.
Role = Literal["goal", "hypothesis", "equation", "definition", "side"]


def symbols_of(fact: Fact) -> set[int]:
    factors = list(factors_in(sign.polynomial for sign in signs_in(fact)))
    return {term[0] for term in (*factors, *subterms(factors)) if term[0] >= 0}


def zero_of(families: Families, reciprocal: Term) -> Term:
    """The factor that is 1 where this reciprocal's divisor is 0."""
    symbol, *indices = reciprocal
    _, vanishing = leaves([families.definitions[symbol]], "and")
    both = factors_in(sign.polynomial for sign in signs_in(vanishing))
    values = dict(zip(families.symbols[symbol].parameters, indices, strict=True))
    return next(replaced(factor, values) for factor in both if factor[0] != symbol)


class OutOfTime(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Known:
    """A fact. That of a `root` is no fact of the checker's, but says that its square is ≥ 0."""

    fact: Fact
    role: Role
    owner: int | None = None
    root: Polynomial | None = None
    cleared: int = 0

    @cached_property
    def last_symbol(self) -> int:
        return max(symbols_of(self.fact), default=0)

    @property
    def over(self) -> tuple[Term, ...]:
        return variables_of(self.fact)

    @property
    def sign(self) -> Sign:
        return body_of(self.fact)  # type: ignore[return-value]

    @property
    def generic(self) -> Citation:
        return Citation(self.fact, self.over)


class Pattern(NamedTuple):
    """A monomial of a fact, by which it can be found."""

    known: Known
    monomial: Monomial
    coefficient: Number
    needs: frozenset[int]


class Derived(NamedTuple):
    """Facts that follow from earlier ones. `before` puts their proof in front of another."""

    gives: frozenset[Fact]
    before: Callable[[Proof], Proof]


@dataclass
class Shared:
    """What all the cases of one search have in common."""

    families: Families
    deadline: float
    patterns: dict[tuple[Rules, Known], list[Pattern]] = field(default_factory=dict)

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def constants(self, like: Iterable[Term]) -> tuple[Term, ...]:
        """A new variable on the axis of each of these."""
        return tuple((FREE, *self.families.variable(variable[1])[1:]) for variable in like)


class Context:
    """`signs` and `clauses` are the facts, for all their indices. `done` are the guesses settled."""

    def __init__(self, shared: Shared) -> None:
        self.shared, self.families, self.rules = shared, shared.families, Rules()
        self.signs: list[Known] = []
        self.clauses: list[Known] = []
        self.done: dict[object, Known | None] = {}
        self.equations: tuple[Known, ...] = ()
        self.defined: tuple[int, ...] = ()
        self._derived: list[Derived] = []
        self._said: set[object] = set()

    def case(self, fact: Fact | None = None, role: Role = "goal") -> Context:
        """A copy that also assumes the fact. What it derives stays its own."""
        case = copy.copy(self)
        case.signs, case.clauses, case.done = list(self.signs), list(self.clauses), dict(self.done)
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
                    case.done[facts[place]] = None
        case._changed()
        return case

    def forget(self, known: Known) -> None:
        self.signs.remove(known)
        self._changed()

    def _changed(self) -> None:
        for cache in "patterns", "_factor_signs":
            vars(self).pop(cache, None)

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

    @property
    def goals(self) -> list[Known]:
        return [known for known in self.signs if known.role == "goal"]

    @cached_property
    def patterns(self) -> list[Pattern]:
        for known in self.signs:
            if (self.rules, known) not in self.shared.patterns:
                self.shared.patterns[self.rules, known] = [
                    Pattern(known, monomial, coefficient, frozenset(symbols_in(monomial)))
                    for monomial, coefficient in self.rules.reduced(known.sign.polynomial).items()
                    if monomial and not (_factor_of(known) and monomial in known.sign.polynomial)
                ]
        return [each for known in self.signs for each in self.shared.patterns[self.rules, known]]

    @cached_property
    def _factor_signs(self) -> dict[int, list[tuple[Term, Known]]]:
        found: dict[int, list[tuple[Term, Known]]] = {}
        for known in sorted(self.signs, key=lambda known: known.sign.relation != ">"):
            if factor := _factor_of(known):
                found.setdefault(factor[0], []).append((factor, known))
        return found

    def sign_of(self, factor: Term) -> Citation | None:
        """The fact that the factor is positive, or else that it is at least 0."""
        for pattern, known in self._factor_signs.get(factor[0], ()):
            if unify(pattern, factor, known.over, values := {}):
                return Citation(known.fact, tuple(values[variable] for variable in known.over))
        return None

    def signed(self, factors: Sequence[Term], over: tuple[Term, ...] = ()) -> Product | None:
        """The product of the factors, if each is at least 0 or is squared."""
        citations, roots, odd = [], [], set[Term]()
        for factor in factors:
            if citation := self.sign_of(factor):
                citations.append(citation)
            else:
                roots += [{(((), (factor,)),): 1}] * (factor in odd)
                odd ^= {factor}
        return None if odd else Product(1, tuple(citations), tuple(roots), over)  # type: ignore[arg-type]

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
        trivial = not total and relation != ">"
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

    def narrow(self, clause: Known, left: Fact, refuted: dict[Fact, Proof]) -> None:
        """Assume the one alternative of a clause that is not refuted."""

        def before(proof: Proof) -> Proof:
            each = [(case, refuted.get(case, proof)) for case in leaves([clause.fact], "or")]
            return Proof([], Cases(Citation(clause.fact), each))

        self._derived.append(Derived(frozenset(leaves([left], "and")), before))
        self.clauses.remove(clause)
        self.assume(left, clause.role)

    def closed(self, proof: Proof | None) -> Proof | None:
        """The proof, after those of the facts derived here that it needs."""
        if proof is not None:
            needed = set(sources(proof))
            for derived in reversed(self._derived):
                if not needed.isdisjoint(derived.gives):
                    needed.update(sources(proof := derived.before(proof)))
        return proof


def _factor_of(known: Known) -> Term | None:
    """The factor, if the fact says just that it is positive or at least 0."""
    polynomial = known.sign.polynomial
    if len(polynomial) == 1 and known.sign.relation != "=" and not known.root:
        [(monomial, coefficient)] = polynomial.items()
        if coefficient == 1 and len(monomial) == 1 and not monomial[0][0]:
            return monomial[0][1][0]  # type: ignore[no-any-return]
    return None


def is_strict(product: Product) -> bool:
    signs = (body_of(citation.source) for citation in product.factors)
    return not product.roots and all(isinstance(s, Sign) and s.relation == ">" for s in signs)


def sources(proof: Proof) -> Iterator[Fact]:
    """Every fact that it cites."""
    for step in proof.steps:
        yield from sources(step.by) if isinstance(step, Have) else (step.since[0], step.within[0])
    if isinstance(proof.last, Identity):
        yield from (citation.source for citation in proof.last.citations)
    else:
        yield proof.last.disjunction.source
        for _, each in proof.last.each:
            yield from sources(each)
