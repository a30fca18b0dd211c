"""The statement's terms and further ones, as the checker reads them and as FLINT's polynomials."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mpoly_ctx

from qifproof.checker.facts import Translation
from qifproof.checker.polynomials import Polynomial
from qifproof.logic.statement import NodeTable, Statement
from qifproof.provers.search.algebra import Raw, number, rational
from qifproof.provers.work import RanOut, Work

_MOST_UNKNOWNS = 160
_WORK_FOR_A_NODE, _WORK_TO_LIST, _WORK_FOR_A_TERM, _WORK_A_TERM_FACTORED = 25, 40, 3, 12


class GrowingTranslation(Translation):
    """The checker's translation of a statement, and of each node that is added to it."""

    def __init__(self, statement: Statement) -> None:
        super().__init__(statement)
        self.table = NodeTable(statement.nodes)

    def node(self, op: str, *args: int, value: Fraction | int = 0) -> int:
        position = self.table.add(op, *args, value=value)
        self.catch_up()
        return position

    def catch_up(self) -> None:
        """With the nodes that were added to the table itself."""
        for position in range(len(self.value) + len(self.holds), len(self.table.nodes)):
            node = self.table.nodes[position]
            if node.op in ("le", "lt", "eq", "not", "and", "or"):
                self.holds[position], self.fails[position] = self._condition(node)
            else:
                self.value[position] = self._number(position, node)


class Listed(NamedTuple):
    """A polynomial's terms. Each has a coefficient, and an exponent for each of the unknowns."""

    unknowns: Sequence[int]
    exponents: Sequence[Sequence[int]]
    coefficients: Sequence[Any]


class Terms(GrowingTranslation):
    """An unknown goes by the number of its node, and gets a generator when it is first read."""

    def __init__(self, statement: Statement, work: Work) -> None:
        super().__init__(statement)
        self.work, self.ring = work, fmpq_mpoly_ctx.get(("u", _MOST_UNKNOWNS), "lex")
        self.one: Raw = self.ring.constant(1)
        self._places: dict[int, int] = {}
        self._generated: list[int] = []
        self._within: dict[int, frozenset[int]] = {}

    def node(self, op: str, *args: int, value: Fraction | int = 0) -> int:
        self.work.spend(_WORK_FOR_A_NODE)
        return super().node(op, *args, value=value)

    def spend(self, units: int) -> None:
        self.work.spend(units)

    @contextmanager
    def limited_to(self, units: float) -> Iterator[None]:
        """What is done within is given up once it has taken so much work."""
        whole, self.work = self.work, self.work.share(units)
        try:
            yield
        except RanOut:
            whole.spend(1)  # This raises again if it is the whole that has run out.
        finally:
            self.work = whole

    def op(self, node: int) -> str:
        return self.table.nodes[node].op

    def arguments(self, node: int) -> tuple[int, ...]:
        return self.table.nodes[node].args

    def as_an_unknown(self, node: int) -> int | None:
        """The one that the node equals, if there is one."""
        match list(self.value[node].items()):
            case [((unknown,), 1)]:
                return int(unknown)
        return None

    def within(self, node: int) -> frozenset[int]:
        """The unknowns in its arguments, at any depth."""
        if node not in self._within:
            found = set[int]()
            for argument in self.arguments(node):
                found |= self.within(argument)
                found.update(u for monomial in self.value.get(argument, ()) for u in monomial)
            self._within[node] = frozenset(found)
        return self._within[node]

    def closure(self, unknowns: Iterable[int]) -> set[int]:
        """These, and those within them."""
        return {each for unknown in unknowns for each in (unknown, *self.within(unknown))}

    def is_constant(self, unknown: int) -> bool:
        return all(self.op(each) != "var" for each in self.closure([unknown]))

    def generator(self, unknown: int) -> Raw:
        if unknown not in self._places:
            if len(self._generated) == _MOST_UNKNOWNS:
                raise RanOut
            self._places[unknown] = len(self._generated)
            self._generated.append(unknown)
        return self.ring.gen(self._places[unknown])

    def read(self, polynomial: Polynomial) -> Raw:
        self.work.spend(_WORK_FOR_A_TERM * len(polynomial))
        total = self.ring.constant(0)
        for monomial, coefficient in polynomial.items():
            term = self.ring.constant(rational(coefficient))
            for unknown in monomial:
                term *= self.generator(unknown)
            total += term
        return total

    def write(self, raw: Raw) -> Polynomial:
        unknowns, exponents, coefficients = self.listed(raw)
        return {
            tuple(u for u, power in zip(unknowns, powers, strict=True) for _ in range(power)): (
                number(coefficient)
            )
            for powers, coefficient in zip(exponents, coefficients, strict=True)
        }

    def unknowns(self, raw: Raw) -> list[int]:
        degrees = zip(self._generated, raw.degrees(), strict=False)
        return sorted(unknown for unknown, degree in degrees if degree > 0)

    def _in_a_small_ring(self, raw: Raw, unknowns: Sequence[int]) -> Raw:
        """FLINT's time for a term grows with the number of generators."""
        small = fmpq_mpoly_ctx.get(("v", len(unknowns)), "lex")
        places = {self._places[unknown]: place for place, unknown in enumerate(unknowns)}
        return raw.project_to_context(small, places)

    def listed(self, raw: Raw) -> Listed:
        self.work.spend(_WORK_TO_LIST + _WORK_FOR_A_TERM * len(raw))
        if not (unknowns := self.unknowns(raw)):
            return Listed([], [()] * len(raw), raw.coeffs())
        small = self._in_a_small_ring(raw, unknowns)
        exponents = [tuple(map(int, powers)) for powers in small.monoms()]
        return Listed(unknowns, exponents, small.coeffs())

    def factors(self, raw: Raw) -> list[tuple[Raw, int]]:
        """The irreducible factors of one that is not constant, with their powers."""
        if raw.total_degree() == 1:
            return [(raw, 1)]
        self.work.spend(3 * _WORK_TO_LIST + _WORK_A_TERM_FACTORED * len(raw))
        unknowns = self.unknowns(raw)
        places = {place: self._places[unknown] for place, unknown in enumerate(unknowns)}
        _, found = self._in_a_small_ring(raw, unknowns).factor()
        return [(each.project_to_context(self.ring, places), int(power)) for each, power in found]

    def coefficients(self, raw: Raw, unknown: int) -> list[Raw]:
        """Those of 1, u, u², ... for this unknown u."""
        generator, found = self.generator(unknown), list[Raw]()
        while raw or not found:
            raw, lowest = divmod(raw, generator)
            found.append(lowest)
        return found

    def pseudo_divide(self, raw: Raw, unknown: int, divisor: Raw) -> tuple[int, Raw, Raw]:
        """For a divisor d·u + r: k, q and the rest in dᵏ·raw = q·divisor + rest, which has no u."""
        *lower, rest = self.coefficients(raw, unknown)
        (offset, lead), u = self.coefficients(divisor, unknown), self.generator(unknown)
        quotient, scale = self.ring.constant(0), self.one
        for coefficient in reversed(lower):
            self.work.spend(_WORK_TO_LIST + (len(rest) + len(coefficient)) * len(divisor) // 4)
            scale *= lead
            quotient = quotient * lead * u + rest
            rest = coefficient * scale - rest * offset
        return len(lower), quotient, rest


def primitive(raw: Raw) -> Raw:
    """The positive multiple that has coprime whole coefficients."""
    return raw / abs(reduce(fmpq.gcd, raw.coeffs())) if raw else raw
