"""The facts of one case, indexed so that those which bear on a monomial are quick to find."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, body_of, variables_of
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Monomial, Number, Polynomial, constant
from qifproof.checker.proofs import Citation, Multiple, Product
from qifproof.checker.sums import FREE, SAME, Term, axis_of_variable, indices_of, symbol_of
from qifproof.provers.general.matching import Substitution, as_sum, product_of, symbols_in, unify
from qifproof.provers.general.rewriting import Addend, Rules, variables_of_monomial
from qifproof.provers.general.symbols import instance, symbols_of
from qifproof.provers.work import Work

# An `equation` may be rewritten with. A `goal` comes from denying the claim, a `side` fact is
# seldom needed, and a `rare` one hardly ever.
Role = Literal["goal", "hypothesis", "equation", "definition", "side", "rare"]
_MOST_TERMS_OF_A_SHORT_FACT = 4


@dataclass(frozen=True, eq=False)
class Known:
    """A fact, and how the search came by it.

    `owner` is the symbol that it defines, and `cleared` counts the divisors multiplied out of it.
    With a `root`, it says that root² ≥ 0, and is used as a square, since the checker has no such
    fact. A conjecture was proved at the `eigenvariables`.
    """

    fact: Fact
    role: Role
    owner: int | None = None
    root: Polynomial | None = None
    cleared: int = 0
    eigenvariables: tuple[Term, ...] = ()

    @cached_property
    def symbols(self) -> set[int]:
        return symbols_of(self.fact)

    @cached_property
    def over(self) -> tuple[Term, ...]:
        """The variables for all of whose values it holds."""
        return variables_of(self.fact)

    @property
    def last_symbol(self) -> int:
        return max(self.symbols, default=0)

    @property
    def is_stated(self) -> bool:
        """Whether it is a goal or a hypothesis, and neither a definition nor a square."""
        return self.owner is None and self.role in ("goal", "hypothesis") and not self.root

    @cached_property
    def sign(self) -> Any:
        """What it says of each index: a `Sign`, unless it is a clause."""
        return body_of(self.fact)

    @property
    def citation(self) -> Citation:
        """The fact at its own variables."""
        return Citation(self.fact, self.over)

    def addend(self, indices: tuple[Term, ...]) -> Addend:
        """The fact alone, at these indices, as an addend of an identity."""
        citation = Citation(self.fact, indices)
        if self.sign.relation == "=":
            return Multiple(citation, constant(1))
        return Product(1, (citation,))

    @cached_property
    def lone_factor(self) -> Term | None:
        """The factor, if its polynomial is that and no more."""
        match list(self.sign.polynomial.items()):
            case [(monomial, 1)] if not self.root:
                return as_sum(monomial).lone_factor
        return None


class Pattern(NamedTuple):
    """A monomial by which a fact can be found, and its `symbols`. The fact has so many `terms`."""

    known: Known
    monomial: Monomial
    coefficient: Number
    symbols: frozenset[int]
    terms: int


class Distribution(NamedTuple):
    """The sum of `entry` `over` some variables is 1, for all values of those `given`."""

    entry: Term
    over: tuple[Term, ...]
    given: tuple[Term, ...]


@dataclass
class Shared:
    """What all the cases of one search have in common."""

    families: Families
    work: Work
    patterns: dict[tuple[Rules, Known], list[Pattern]] = field(default_factory=dict)

    def eigenvariables(self, like: Iterable[Term]) -> tuple[Term, ...]:
        """On the axis of each of these variables, a new one that no fact mentions."""
        fresh = (self.families.variable(axis_of_variable(variable)) for variable in like)
        return tuple((FREE, axis, number) for _, axis, number in fresh)


class Knowledge:
    """The facts are `signs`, `clauses`, and the `equations` that have become `rules`."""

    def __init__(self, shared: Shared) -> None:
        self.shared, self.families = shared, shared.families
        self.rules = Rules(self.families.axis_of, shared.work)
        self.signs: list[Known] = []
        self.clauses: list[Known] = []
        self.equations: tuple[Known, ...] = ()
        # Two indexes of the signs, each built when it is first needed after a change.
        self._patterns: list[Pattern] | None = None
        self._factor_signs: dict[int, list[tuple[Term, Known]]] | None = None

    def _drop_indexes(self) -> None:
        self._patterns = self._factor_signs = None

    @property
    def goals(self) -> list[Known]:
        return [known for known in self.signs if known.role == "goal"]

    @property
    def patterns(self) -> list[Pattern]:
        if self._patterns is None:
            cache = self.shared.patterns
            for known in self.signs:
                if (self.rules, known) not in cache:
                    cache[self.rules, known] = list(self._patterns_of(known))
            self._patterns = [each for known in self.signs for each in cache[self.rules, known]]
        return self._patterns

    def _patterns_of(self, known: Known) -> Iterator[Pattern]:
        polynomial, relation = self.rules.reduced(known.sign.polynomial), known.sign.relation
        of_a_factor = known.lone_factor and relation != "=" and polynomial == known.sign.polynomial
        if of_a_factor or self.is_evident(Sign(polynomial, relation)):
            return  # `nonnegative` finds all that it says.
        is_long = len(polynomial) > _MOST_TERMS_OF_A_SHORT_FACT
        for monomial, coefficient in polynomial.items():
            symbols = frozenset(symbols_in(monomial))
            # A long fact about all indices is not to be found by a term that has none of them.
            is_vague = known.over and variables_of_monomial(monomial).isdisjoint(known.over)
            if monomial and not (is_long and is_vague and known.owner not in symbols):
                yield Pattern(known, monomial, coefficient, symbols, len(polynomial))

    def _signs_of_symbol(self, symbol: int) -> Sequence[tuple[Term, Known]]:
        """The facts that a factor with this symbol is positive, and then that one is at least 0."""
        if self._factor_signs is None:
            self._factor_signs = {}
            for relation in ">", ">=":
                for known in self.signs:
                    if known.sign.relation == relation and (factor := known.lone_factor):
                        self._factor_signs.setdefault(symbol_of(factor), []).append((factor, known))
        return self._factor_signs.get(symbol, ())

    def _sign_of(self, factor: Term) -> Citation | None:
        symbol = symbol_of(factor)
        for pattern, known in self._signs_of_symbol(symbol):
            if symbol == SAME and self._axis_compared(pattern) != self._axis_compared(factor):
                continue
            values: Substitution = {}
            if unify(pattern, factor, known.over, values):
                return instance(known.fact, values)
        return None

    def _axis_compared(self, same: Term) -> int:
        """The axis of i and j in the factor [i = j]."""
        i, _ = indices_of(same)
        return int(self.families.axis_of(i))

    def nonnegative(self, factors: Sequence[Term], over: tuple[Term, ...] = ()) -> Product | None:
        """The product of the factors as an addend, if each is at least 0 or is squared."""
        citations, roots, unpaired = [], [], set[Term]()
        for factor in factors:
            if citation := self._sign_of(factor):
                citations.append(citation)
            elif factor in unpaired:
                unpaired.remove(factor)
                roots.append(product_of([factor]))
            else:
                unpaired.add(factor)
        return None if unpaired else Product(1, tuple(citations), tuple(roots), over)

    def is_evident(self, sign: Sign) -> bool:
        """Whether the signs of the factors in each monomial say as much."""
        return sign.relation == ">=" and all(
            coefficient > 0 and self.nonnegative(as_sum(monomial).factors)
            for monomial, coefficient in sign.polynomial.items()
        )

    def distributions(self) -> Iterator[Distribution]:
        for equation in self.equations:
            for total in map(as_sum, equation.sign.polynomial):
                match total.factors:
                    case [entry] if total.over and symbol_of(entry) != SAME:
                        yield Distribution(entry, total.over, equation.over)
