"""The facts of one case, kept so that those which bear on a monomial are quick to find."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from qifproof.checker.facts import Fact, Sign, body_of, variables_of
from qifproof.checker.families import Families
from qifproof.checker.polynomials import Monomial, Number, Polynomial
from qifproof.checker.proofs import Citation, Product
from qifproof.checker.sums import FREE, SAME, Term
from qifproof.provers.general.atoms import symbols_of
from qifproof.provers.general.matching import Sum, as_sum, product_of, symbols_in, unify
from qifproof.provers.general.rewriting import Rules, mentioned
from qifproof.provers.work import Work

# An `equation` may be rewritten with. A `goal` comes from denying the claim, a `side` fact is
# seldom needed, and a `rare` one hardly ever.
Role = Literal["goal", "hypothesis", "equation", "definition", "side", "rare"]
_SHORT = 4


@dataclass(frozen=True, eq=False)
class Known:
    """A fact. With a `root` it is none of the checker's, but says that this has a square ≥ 0.

    `owner` is the symbol that it defines, and `cleared` counts the divisors multiplied out of it.
    A guess was proved at the indices `constants`.
    """

    fact: Fact
    role: Role
    owner: int | None = None
    root: Polynomial | None = None
    cleared: int = 0
    constants: tuple[Term, ...] = ()

    @cached_property
    def symbols(self) -> set[int]:
        return symbols_of(self.fact)

    @cached_property
    def over(self) -> tuple[Term, ...]:
        return variables_of(self.fact)

    @property
    def last_symbol(self) -> int:
        return max(self.symbols, default=0)

    @property
    def is_stated(self) -> bool:
        return self.owner is None and self.role in ("goal", "hypothesis") and not self.root

    @property
    def sign(self) -> Any:
        """What it says of each index: a `Sign`, unless it is a clause."""
        return body_of(self.fact)

    @property
    def generic(self) -> Citation:
        return Citation(self.fact, self.over)

    @cached_property
    def lone_factor(self) -> Term | None:
        """The factor, if its polynomial is that and no more."""
        terms = [] if self.root else list(self.sign.polynomial.items())
        if len(terms) == 1 and terms[0][1] == 1:
            over, factors = as_sum(terms[0][0])
            return factors[0] if len(factors) == 1 and not over else None
        return None


class Pattern(NamedTuple):
    """A monomial of a fact that has this many `terms`, by which it can be found."""

    known: Known
    monomial: Monomial
    coefficient: Number
    needs: frozenset[int]
    terms: int


@dataclass
class Shared:
    """What all the cases of one search have in common."""

    families: Families
    work: Work
    patterns: dict[tuple[Rules, Known], list[Pattern]] = field(default_factory=dict)

    def constants(self, like: Iterable[Term]) -> tuple[Term, ...]:
        """A new variable on the axis of each of these."""
        return tuple((FREE, *self.families.variable(variable[1])[1:]) for variable in like)


class Knowledge:
    """The facts are `signs`, `clauses`, and the `equations` that have become `rules`."""

    def __init__(self, shared: Shared) -> None:
        self.shared, self.families = shared, shared.families
        self.rules = Rules(self.families.axis_of, shared.work)
        self.signs: list[Known] = []
        self.clauses: list[Known] = []
        self.equations: tuple[Known, ...] = ()

    def _changed(self) -> None:
        for cache in "patterns", "_signed_factors":
            vars(self).pop(cache, None)

    @property
    def goals(self) -> list[Known]:
        return [known for known in self.signs if known.role == "goal"]

    @cached_property
    def patterns(self) -> list[Pattern]:
        found = self.shared.patterns
        for known in self.signs:
            if (self.rules, known) not in found:
                found[self.rules, known] = list(self._patterns(known))
        return [each for known in self.signs for each in found[self.rules, known]]

    def _patterns(self, known: Known) -> Iterator[Pattern]:
        polynomial, relation = self.rules.reduced(known.sign.polynomial), known.sign.relation
        of_a_factor = known.lone_factor and relation != "=" and polynomial == known.sign.polynomial
        if of_a_factor or self.is_evident(Sign(polynomial, relation)):
            return  # `signed` has all that it says.
        for monomial, coefficient in polynomial.items():
            symbols = frozenset(symbols_in(monomial))
            # A long fact about all indices is not to be found by a term that has none of them.
            vague = known.over and mentioned({monomial: 1}).isdisjoint(known.over)
            if monomial and not (vague and len(polynomial) > _SHORT and known.owner not in symbols):
                yield Pattern(known, monomial, coefficient, symbols, len(polynomial))

    @cached_property
    def _signed_factors(self) -> dict[int, list[tuple[Term, Known]]]:
        found: dict[int, list[tuple[Term, Known]]] = {}
        for relation in ">", ">=":
            for known in self.signs:
                if known.sign.relation == relation and (factor := known.lone_factor):
                    found.setdefault(factor[0], []).append((factor, known))
        return found

    def _sign_of(self, factor: Term) -> Citation | None:
        axis_of = self.families.axis_of
        for pattern, known in self._signed_factors.get(factor[0], ()):
            values: dict[Term, Term] = {}
            on_its_axis = factor[0] != SAME or axis_of(pattern[1]) == axis_of(factor[1])
            if on_its_axis and unify(pattern, factor, known.over, values):
                return Citation(known.fact, tuple(values[variable] for variable in known.over))
        return None

    def signed(self, factors: Sequence[Term], over: tuple[Term, ...] = ()) -> Product | None:
        """The product of the factors, if each is at least 0 or is squared."""
        citations, roots, odd = [], [], set[Term]()
        for factor in factors:
            if citation := self._sign_of(factor):
                citations.append(citation)
            else:
                roots += [product_of([factor])] if factor in odd else []
                odd ^= {factor}
        return None if odd else Product(1, tuple(citations), tuple(roots), over)

    def is_evident(self, sign: Sign) -> bool:
        """Whether the signs of the factors in each monomial say as much."""
        each = (c > 0 and self.signed(as_sum(m).factors) for m, c in sign.polynomial.items())
        return sign.relation == ">=" and all(each)

    def distributions(self) -> Iterator[tuple[tuple[Term, ...], Sum]]:
        """The sums of entries that are 1, each with the indices that it is so for."""
        for equation in self.equations:
            for total in map(as_sum, equation.sign.polynomial):
                if len(total.factors) == 1 and total.over and total.factors[0][0] != SAME:
                    yield equation.over, total
