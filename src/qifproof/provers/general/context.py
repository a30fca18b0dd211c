"""The facts of one case, and the proofs of those that were derived."""

from __future__ import annotations

import copy
import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from qifproof.checker.facts import Every, Fact, Junction, Sign, every, leaves, signs_in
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
from qifproof.checker.sums import FREE, SAME, Term, applied, factors_in, replaced, substituted
from qifproof.provers.general.matching import Sum, as_sum, is_closed, subterms, symbols_in, unify
from qifproof.provers.general.rewriting import (
    Addend,
    Rules,
    as_rule,
    body_of,
    cited,
    expanded,
    mentioned,
    scaled,
    variables_of,
)

# An `equation` may be rewritten with. A `goal` comes from denying the claim, a `side` fact is
# seldom needed, and a `rare` one hardly ever.
Role = Literal["goal", "hypothesis", "equation", "definition", "side", "rare"]


_SHORT = 4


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
    constants: tuple[Term, ...] = ()

    @cached_property
    def symbols(self) -> set[int]:
        return symbols_of(self.fact)

    @property
    def last_symbol(self) -> int:
        return max(self.symbols, default=0)

    @property
    def is_stated(self) -> bool:
        return self.owner is None and self.role in ("goal", "hypothesis") and not self.root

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
    terms: int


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
        self.shared, self.families, self.rules = (
            shared,
            shared.families,
            Rules(shared.families.axis_of),
        )
        self.signs: list[Known] = []
        self.clauses: list[Known] = []
        self.done: dict[object, Known | None] = {}
        self.equations: tuple[Known, ...] = ()
        self.divisors: dict[int, Known] = {}
        self.failed: set[object] = set()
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
                    case.done[facts[place]] = case.done["zero", facts[place]] = None
        case._changed()
        return case

    def branch(self, choice: Citation, alternative: Fact) -> Context:
        """The case in which this alternative of a disjunction holds."""
        case = self.case()
        case._take(choice, alternative, "goal")
        return case

    def _take(self, choice: Citation, alternative: Fact, role: Role) -> None:
        truth = self.is_definition(choice) and isinstance(alternative, Junction)
        self.done[choice] = None
        self.clauses = [c for c in self.clauses if c.over or c.fact is not choice.source]
        for place, part in enumerate(leaves([alternative], "and")):
            if truth and not place and SAME not in (f[0] for f in factors_in([part.polynomial])):
                self.add(Known(part, "equation"))
            else:
                self.add(
                    Known(part, role if isinstance(body_of(part), Sign) or not truth else "side")
                )

    def is_definition(self, choice: Citation) -> bool:
        return any(c.fact is choice.source and c.owner is not None for c in self.clauses)

    def demote(self, known: Known) -> None:
        """Another fact now says the same, in a more useful form."""
        self.signs[self.signs.index(known)] = replace(known, role="rare")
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
        apart = [factor[0] for factor in factors_in([polynomial])] == [SAME] and len(
            polynomial
        ) == 1
        if apart and known.sign.relation == "=" and not known.over and known.role != "equation":
            # It stays as it is too, in case one of its indices is found the same as a third.
            self.add(replace(known, role="equation"))

    @property
    def goals(self) -> list[Known]:
        return [known for known in self.signs if known.role == "goal"]

    @cached_property
    def patterns(self) -> list[Pattern]:
        for known in self.signs:
            if (self.rules, known) not in self.shared.patterns:
                reduced = Sign(self.rules.reduced(known.sign.polynomial), known.sign.relation)
                plain = _factor_of(known) and reduced.polynomial == known.sign.polynomial
                self.shared.patterns[self.rules, known] = [
                    Pattern(
                        known, monomial, c, frozenset(symbols_in(monomial)), len(reduced.polynomial)
                    )
                    for monomial, c in reduced.polynomial.items()
                    if _is_telling(known, monomial, len(reduced.polynomial))
                    and not (plain or self.is_evident(reduced))
                ]
        return [each for known in self.signs for each in self.shared.patterns[self.rules, known]]

    @cached_property
    def _factor_signs(self) -> dict[int, list[tuple[Term, Known]]]:
        found: dict[int, list[tuple[Term, Known]]] = {}
        for known in sorted(self.signs, key=lambda known: known.sign.relation != ">"):
            if factor := _factor_of(known):
                found.setdefault(factor[0], []).append((factor, known))
        return found

    def unless_same(self, one: Term, other: Term) -> Citation:
        """The fact 1 − [one = other] ≥ 0."""
        facts = leaves([self.families.definitions[self.families.axis_of(one)]], "and")
        signs = (fact for fact in facts if isinstance(fact, Every) and isinstance(fact.body, Sign))
        return Citation(list(signs)[1], (one, other))

    def goal_factors(self, *, within_atoms: bool = True) -> list[Term]:
        """Those of the goals, and of what the atoms among them are made of."""
        polynomials = (
            self.rules.reduced(goal.sign.polynomial) for goal in self.goals if not goal.over
        )
        found = list(dict.fromkeys(factors_in(polynomials)))
        for factor in found if within_atoms else ():
            if factor[0] != SAME and is_closed(factor):
                symbol = self.families.symbols[factor[0]]
                values = dict(zip(symbol.parameters, factor[1:], strict=True))
                values |= {
                    x: (factor[0] + 1, *factor[1:]) for x in symbol.detail if symbol.arguments
                }
                inner = factors_in(substituted(argument, values) for argument in symbol.arguments)
                found += [each for each in dict.fromkeys(inner) if each not in found]
        return found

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

    def definition(self, symbol: int, place: int, values: dict[Term, Term]) -> Citation:
        """One of the facts that define a symbol, with these values for its parameters."""
        fact = leaves([self.families.definitions[symbol]], "and")[place]
        return Citation(fact, tuple(values[variable] for variable in variables_of(fact)))

    def distributions(self) -> Iterator[tuple[tuple[Term, ...], Sum]]:
        """The sums of entries that are 1, each with the indices that it is so for."""
        for equation in self.equations:
            for total in map(as_sum, equation.sign.polynomial):
                if len(total.factors) == 1 and total.over and total.factors[0][0] != SAME:
                    yield equation.over, total

    def is_evident(self, sign: Sign) -> bool:
        """Whether each monomial is at least 0 by the signs of its factors, and that is all it says."""
        each = (c > 0 and self.signed(as_sum(m).factors) for m, c in sign.polynomial.items())
        return sign.relation == ">=" and all(each)

    def sign_of(self, factor: Term) -> Citation | None:
        """The fact that the factor is positive, or else that it is at least 0."""
        for pattern, known in self._factor_signs.get(factor[0], ()):
            same_axis = (
                factor[0] != SAME
                or len({*map(self.families.axis_of, (pattern[1], factor[1]))}) == 1
            )
            if same_axis and unify(pattern, factor, known.over, values := {}):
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
        [left] = [case for case, proof in refuted if proof is None] or [Junction("and", ())]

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


def _is_telling(known: Known, monomial: Monomial, terms: int) -> bool:
    """A long fact about all indices is not to be found by a term that has none of them."""
    if not monomial or terms <= _SHORT or not known.over or known.owner in symbols_in(monomial):
        return bool(monomial)
    return not mentioned({monomial: 1}).isdisjoint(known.over)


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
        yield from sources(step.by) if isinstance(step, Have) else (step.since[0], step.within[0])
    if isinstance(proof.last, Identity):
        yield from (citation.source for citation in proof.last.citations)
    else:
        yield proof.last.disjunction.source
        for _, each in proof.last.each:
            yield from sources(each)
