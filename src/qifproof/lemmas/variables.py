"""The variables of a run: a lemma's own, those that its quantifiers bind, and its n-th powers."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from qifproof.kernel.parts import along, each_entry, factors_of
from qifproof.lemmas.domains import Domain
from qifproof.logic.axes import Axis
from qifproof.logic.expressions import Expression, parts_first
from qifproof.logic.lowering import Lowering
from qifproof.logic.quantifiers import OVER_DOMAINS
from qifproof.logic.recording import Entry, Recording, active_recording
from qifproof.logic.runs import misuse
from qifproof.logic.statement import Parameter, Size
from qifproof.logic.terms import Term, as_term

_MOST_PRIMES = 3
# In a set of names, this tells a size from a variable that is called the same.
_SIZE = "|"


class NeedsWholeTables(BaseException):
    """A named size has turned up in a run that has a variable for each entry."""


class Exponent(NamedTuple):
    """A whole variable, plus a constant."""

    variable: Variable
    offset: int

    @property
    def term(self) -> Any:
        return self.variable.value + self.offset if self.offset else self.variable.value


class Power(NamedTuple):
    """`function` gives this table from its `base`."""

    function: Callable[[Any, Any], Any]
    base: Any
    exponent: Exponent


class PowerOfAxis(NamedTuple):
    """The axis of the tuples that have so many indices on the `base`."""

    base: Axis
    exponent: Exponent


@dataclass(frozen=True, eq=False)
class Variable:
    """Its `name` is unique in the run, and `written` is what its author called it.

    The lemma gets its `value`, which is made of the `terms`: one, or one for each entry. A bound
    variable ranges over its `new_sizes` too.
    """

    name: str
    written: str
    domain: Domain
    value: Any = field(repr=False)
    terms: tuple[Term, ...] = field(repr=False)
    new_sizes: tuple[str, ...] = ()
    power: Power | None = None

    @property
    def parameter(self) -> Parameter:
        return Parameter(self.name, self.domain.factors)

    @property
    def names(self) -> frozenset[str]:
        """Those that a quantifier over it binds."""
        return frozenset([self.name, *map(size_name, self.new_sizes)])

    @property
    def code(self) -> int:
        """A number for its domain, so that a statement's digest tells two domains apart."""
        domain = self.domain
        kind, ranks = domain.kind and domain.kind.__name__, [len(a.factors) for a in domain.axes]
        flags = domain.exclusive, domain.zero_or_one, domain.whole, len(self.new_sizes)
        return zlib.crc32(f"{kind} {ranks} {domain.low} {domain.high} {flags}".encode())


def size_name(size: Size) -> str:
    return f"{_SIZE}{size}"


def spellings(name: str) -> Iterator[str]:
    yield from (name + "'" * primes for primes in range(_MOST_PRIMES + 1))
    yield from (f"{name}_{number}" for number in itertools.count(_MOST_PRIMES + 2))


def unused(name: str, *taken: Container[str]) -> str:
    return next(each for each in spellings(name) if not any(each in names for names in taken))


def grouped(table: Any, groups: Sequence[Sequence[Axis]]) -> Any:
    """Its entries, with one axis for the tuples of each group of its axes."""
    if not groups:
        return table
    return along(tuple(groups[0]), lambda *indices: grouped(table[indices], groups[1:]))


class Variables:
    """Those of one run, by name. With `whole_tables` each is one term, as on named sizes.

    `sizes` has what its author called each named size. `witnesses` are the values that a lemma's
    `by` gave, or that a part takes, each with the name of its variable if that is known.
    """

    def __init__(self, log: Recording, *, whole_tables: bool) -> None:
        self.log, self.whole_tables = log, whole_tables
        log.table_of_variables = self
        self.each: dict[str, Variable] = {}
        self.sizes: dict[str, str] = {}
        self.powers_of_axes: dict[str, PowerOfAxis] = {}
        self.witnesses: list[tuple[str, Any]] = []
        self.open_quantifiers = 0
        self._owners: dict[int, tuple[Variable, int]] = {}
        self._names: dict[int, tuple[Expression, frozenset[str]]] = {}

    def add(
        self,
        written: str,
        domain: Domain,
        new_sizes: Sequence[str] = (),
        power: Power | None = None,
        *,
        is_own: bool = False,
    ) -> Variable:
        """One that `is_own` is a parameter of the lemma, and keeps its name."""
        named = [size for size in domain.factors if isinstance(size, str)]
        if named and not self.whole_tables:
            raise NeedsWholeTables
        self.sizes |= {size: self.sizes.get(size, size) for size in named}
        labels = [label for each in self.each.values() for label in each.domain.labels]
        name = written if is_own else unused(written, self.each, self.sizes, labels)
        leaves = [name] if self.whole_tables else domain.entry_names(name)
        terms = tuple(Term("var", value=leaf) for leaf in leaves)
        value = self._value(name, domain, terms)
        variable = Variable(name, written, domain, value, terms, tuple(new_sizes), power)
        self.each[name] = variable
        self._owners |= {id(term): (variable, place) for place, term in enumerate(terms)}
        self.log.variables += terms
        return variable

    def _value(self, name: str, domain: Domain, terms: Sequence[Term]) -> Any:
        if domain.kind is None:
            return terms[0]
        if not self.whole_tables:
            return domain.build(terms).written_as(name)
        table = replace(domain, sizes=domain.factors).of_variable(terms[0])
        if not domain.has_a_product:
            return table.written_as(name)
        groups = [[Axis((size,)) for size in axis.factors] for axis in domain.axes]
        return domain.table(grouped(table, groups))

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """For a trial run of a function. Lowering drops a repeated step, but for a quantifier's."""
        log, before = self.log, (dict(self.each), dict(self.sizes), dict(self.powers_of_axes))
        terms, entries = len(log.variables), len(log.entries)
        yield
        if self.open_quantifiers or len(self.each) > len(before[0]):
            self.each, self.sizes, self.powers_of_axes = before
            del log.variables[terms:], log.entries[entries:]

    def new_size(self, written: str) -> str:
        name = unused(written, self.sizes, self.each)
        self.sizes[name] = written
        return name

    def owner(self, term: Expression) -> tuple[Variable, int] | None:
        """The variable that has this among its terms, and its place there."""
        return self._owners.get(id(term))

    def power_of_axis(self, base: Axis, exponent: Exponent) -> Axis:
        """Two powers share an axis if their bases do, and their exponents are the same."""
        for name, known in self.powers_of_axes.items():
            if known.base.factors == base.factors and known.exponent == exponent:
                return Axis((name,))
        first = base.factors[0]
        name = self.new_size(self.sizes[first].upper() if isinstance(first, str) else "N")
        self.powers_of_axes[name] = PowerOfAxis(base, exponent)
        return Axis((name,))

    def power(self, power: Power, domain: Domain) -> Variable:
        """Two powers are one variable if their bases are written with the same operations."""
        for known in self.each.values():
            if (
                known.power
                and (known.power.function, known.power.exponent, known.domain)
                == (power.function, power.exponent, domain)
                and self._are_the_same(known.power.base, power.base)
            ):
                return known
        origin = power.base.origin
        base = self.each[origin].written if isinstance(origin, str) else "T"
        return self.add(f"{base}_{power.exponent.variable.written}", domain, power=power)

    def _are_the_same(self, one: Any, other: Any) -> bool:
        def nodes_agree() -> bool:
            lowering = Lowering(self.log, list(self.sizes))
            ours, theirs = (self.lowered(table, lowering) for table in (one, other))
            return ours == theirs

        # In an empty context no lemma is being traced, so terms can be keys.
        return factors_of(one) == factors_of(other) and Context().run(nodes_agree)

    def lowered(self, table: Any, lowering: Lowering) -> list[int]:
        return [lowering.position(as_term(term), at) for term, at in each_entry(table)]

    def free_in(self, *values: Any) -> frozenset[str]:
        """The variables and sizes that these depend on. A power brings those of its base."""
        found: set[str] = set()
        for value in values:
            if isinstance(value, Expression):
                found |= self._free_in(value)
            elif isinstance(value, Entry):
                found |= self.free_in(value.condition, *(each.term for each in value.arguments))
                found |= self._of_sizes(itertools.chain(*value.axes))
            elif hasattr(value, "parts"):
                found |= self.free_in(*value.parts)
            elif hasattr(value, "axes"):
                found |= self.free_in(*(entry.term for entry in each_entry(value)))
                found |= self._of_sizes(itertools.chain(*factors_of(value)))
        return frozenset(found)

    def _free_in(self, root: Expression) -> frozenset[str]:
        def unknown_parts(expression: Expression) -> list[Expression]:
            return [arg for arg in expression.args if id(arg) not in self._names]

        for part in () if id(root) in self._names else parts_first(root, unknown_parts):
            names = self._own_names(part).union(*(self._names[id(a)][1] for a in part.args))
            if part.op in OVER_DOMAINS:
                names -= part.value.names
            # The expression is kept, so that no other takes its id.
            self._names[id(part)] = part, names
        return self._names[id(root)][1]

    def _own_names(self, expression: Expression) -> frozenset[str]:
        op, value = expression.op, expression.value
        if owner := self.owner(expression):
            variable, _ = owner
            sizes = self._of_sizes(variable.domain.factors)
            if power := variable.power:
                return sizes | self.free_in(power.base, power.exponent.variable.value)
            return sizes | {variable.name}
        if op == "var":
            return frozenset([f"{value}?"])  # The argument of a function that is being read.
        if op in ("size", "first", "bound"):
            return self._of_sizes([value])
        return self._of_sizes([value.value]) if isinstance(value, Expression) else frozenset()

    def _of_sizes(self, sizes: Iterable[Size]) -> frozenset[str]:
        names: set[str] = set()
        for size in sizes:
            if power := self.powers_of_axes.get(str(size)):
                names |= {power.exponent.variable.name, *self._of_sizes(power.base.factors)}
            elif isinstance(size, str):
                names.add(size_name(size))
        return frozenset(names)

    def names_of(self, variables: Iterable[Variable]) -> frozenset[str]:
        """Those that a term may depend on, where just these variables are in scope."""
        each = list(variables)
        sizes = (size for variable in each for size in variable.domain.factors)
        own = (size_name(size) for size in sizes if size not in self.powers_of_axes)
        return frozenset([*own, *(variable.name for variable in each)])


def active_variables() -> Variables:
    log = active_recording()
    if not (log and log.table_of_variables):
        raise misuse("a quantifier over a domain, or a variable power, belongs in a lemma's code")
    return log.table_of_variables  # type: ignore[no-any-return]
