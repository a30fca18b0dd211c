"""The unknowns of a proof for every size: sums, and the checker's symbols at their indices."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from qifproof.checker.facts import Sign
from qifproof.checker.families import Families, Symbol
from qifproof.checker.polynomials import Monomial, Polynomial, add, subtract
from qifproof.checker.sums import BOUND, SAME, Term, is_variable
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression
from qifproof.logic.operators import IRRATIONAL, OPERATORS
from qifproof.notation.algebra import RELATIONS, Algebra
from qifproof.notation.indices import at_indices, binding, entry
from qifproof.notation.layout import COMMA, EQUALS, Layout, joined, number, row, words
from qifproof.notation.pieces import Piece, named, sign_of
from qifproof.notation.statements import Statement
from qifproof.notation.text import text

_LETTERS = {
    "max_over": "M", "min_over": "L", "max": "u", "min": "u", "share": "s", "reciprocal": "r",
    "=": "t", ">=": "t",
}  # fmt: skip
_REVERSED = {"gt": "lt", "ge": "le", "lt": "gt", "le": "ge", "eq": "eq"}
_ZERO, _ONE = Piece(number(0)), Piece(number(1))


class Atoms(Algebra):
    def __init__(self, traced: Trace, families: Families) -> None:
        # A statement of its own, as the names that are made here use up its symbols.
        written = Statement(traced, field=True)
        super().__init__(written.writer.symbols)
        self._families, self._letters = families, written.writer.letters
        self._sizes = families.statement.sizes
        self._stems = [self._letters.choose(size, ()) for size in self._sizes]
        self._indices: dict[Term, Layout] = {}
        self._names: dict[int, Layout] = {}
        self._witnesses: list[Layout] = []
        self._defined: dict[int, Layout] = {}
        self._authored: dict[int, Layout] = {}
        self._calls: dict[int, tuple[str, Layout]] = {}
        for node in written.printed:
            self._borrow_name(written, node, traced)

    def _borrow_name(self, written: Statement, node: int, traced: Trace) -> None:
        """A symbol without indices may be what the statement has a name or a measure for."""
        writer = written.writer
        (op, label, _), value = writer.graph.nodes[node], writer.graph.values[node]
        position = traced.positions.get(value) if isinstance(value, Expression) else None
        if position is None or not (op == "call" or node in writer.names):
            return
        if (symbol := self._symbol_at(position)) is not None:
            if node in writer.names:
                self._authored.setdefault(symbol, writer.names[node])
            else:
                initial = label.function.__name__.strip("_")[:1].upper() or "M"
                self._calls.setdefault(symbol, (initial, writer.written(node)))

    def _symbol_at(self, position: int) -> int | None:
        families = self._families
        sort = OPERATORS[families.statement.nodes[position].op].sort
        if sort == "index":
            term = families.index(position, ())
            return None if term[1:] else int(term[0])
        match list(families.number(position, ()).items()) if sort == "number" else None:
            case [((((), ((int(symbol),),)),), 1)]:
                return symbol
        return None

    def key(self) -> Layout:
        sizes = (self.symbols.sizes[size] for size in self._sizes)
        each = (row(x, sign_of("lt"), n) for x, n in zip(self._stems, sizes, strict=True))
        return row(joined(COMMA, each), words(" for indices, with primes or without."))

    def new_definitions(self) -> list[Layout]:
        witnesses, self._witnesses = self._witnesses, []
        noun = "indices" if witnesses[1:] else "index"
        role = words(f" be the {noun} at which a ∀ fails or an ∃ holds")
        return super().new_definitions() + [row(joined(COMMA, witnesses), role)] * bool(witnesses)

    @contextmanager
    def opened(self, variables: Sequence[Term]) -> Iterator[list[Piece]]:
        outer = self._indices
        self._indices = dict(outer)
        for variable in variables:
            taken = [*outer.values(), *self._indices.values()]
            self._indices[variable] = self._letters.choose(self._sizes[variable[1]], taken)
        try:
            yield [Piece(self._indices[variable]) for variable in variables]
        finally:
            self._indices = outer

    def sign(self, fact: Sign) -> Layout:
        """With each term on the side where it is added."""
        return self._compared(fact.polynomial, RELATIONS[fact.relation]).layout

    def _compared(self, polynomial: Polynomial, op: str) -> Piece:
        left, right = ({m: s * c for m, c in polynomial.items() if s * c > 0} for s in (1, -1))
        if left.keys() <= {()} and right.keys() - {()}:
            left, right, op = right, left, _REVERSED[op]
        return self.apply(op, self.polynomial(left), self.polynomial(right))

    def factors(self, monomial: Monomial) -> list[Piece]:
        """Sizes come first, and sums last, where they need no brackets."""
        order = sorted(monomial, key=lambda unknown: (bool(unknown[1]), bool(unknown[0])))
        return super().factors(tuple(order))

    def unknown(self, unknown: Any) -> Piece:
        axes, factors = unknown
        if not factors:
            return self.apply("size", label=self._sizes[axes[0]])
        with self.opened([(BOUND, axis, k) for k, axis in enumerate(axes)]) as indices:
            body = self.product(1, self.powers(list(map(self.applied, factors))))
        return binding("sum_over", indices, body) if indices else body

    def applied(self, term: Term) -> Piece:
        """An index, or a factor."""
        if is_variable(term):
            return Piece(self._indices[term])
        indices = list(map(self.applied, term[1:]))
        if term[0] == SAME:
            return self._truth(self.apply("same", *indices))
        symbol, layouts = self._families.symbols[term[0]], [index.layout for index in indices]
        if symbol.kind == "first":
            return _ZERO
        if symbol.kind == "entry":
            return self._entry(symbol, layouts)
        if symbol.kind in IRRATIONAL:
            return self._in_place(symbol, layouts)
        if term[0] not in self._names:
            # A definition has only its own indices.
            outer, self._indices = self._indices, {}
            self._define(term[0], symbol)
            self._indices = outer
        # Not `named`: without a dot, a bracket after it would look like its indices.
        return Piece(at_indices(self._names[term[0]], layouts))

    def _in_place(self, symbol: Symbol, indices: Sequence[Layout]) -> Piece:
        """A logarithm or a root needs no name."""
        outer = self._indices
        # The letters around it stay taken, under keys that no variable has.
        self._indices = {(None, variable): letter for variable, letter in outer.items()}
        self._indices |= zip(symbol.parameters, indices, strict=True)
        argument, self._indices = self.polynomial(symbol.arguments[0]), outer
        return self.apply(symbol.kind, argument)

    def _entry(self, symbol: Symbol, indices: Sequence[Layout]) -> Piece:
        variable, *fixed = symbol.detail
        name, shape = self._families.statement.parameters[variable]
        given = {True: iter(indices), False: map(number, fixed)}
        places = [next(given[isinstance(size, str)]) for size in shape]
        return Piece(entry(self.symbols[name], places)) if shape else named(self.symbols[name])

    def _truth(self, condition: Piece) -> Piece:
        return self.apply("where", condition, _ONE, _ZERO)

    def _define(self, place: int, symbol: Symbol) -> None:
        with self.opened(symbol.parameters) as indices:
            meaning = row() if symbol.kind == "some" else self._meaning(symbol)
        name = self._names[place] = self._authored.get(place) or self._new_name(place, symbol)
        call = [EQUALS, self._calls[place][1]] if place in self._calls else []
        head = at_indices(name, [index.layout for index in indices])
        extreme = self._defined[symbol.detail[0]] if symbol.kind == "best" else None
        if symbol.kind == "some":
            self._witnesses.append(head)
        elif extreme in self._pending:
            self._pending[self._pending.index(extreme)] = row(
                extreme, words(", attained at "), head
            )
        else:
            self._pending.append(self._defined.setdefault(place, row(head, *call, meaning)))

    def _new_name(self, place: int, symbol: Symbol) -> Layout:
        if symbol.axis is not None:
            return self.symbols.fresh(text(self._stems[symbol.axis])[0])
        letter = self._calls[place][0] if place in self._calls else _LETTERS[symbol.kind]
        return self.symbols.fresh(letter)

    def _meaning(self, symbol: Symbol) -> Layout:
        """What follows its name."""
        kind, parameters, arguments, detail, _ = symbol
        if kind == "best":
            return row(words(" attain "), self.applied((detail[0], *parameters)).layout)
        if kind == "share":
            return row(EQUALS, self._truth(self._is_first(*detail)).layout)
        if kind in RELATIONS:
            return row(EQUALS, self._truth(self._compared(arguments[0], RELATIONS[kind])).layout)
        with self.opened(detail) as indices:
            parts = list(map(self.polynomial, arguments))
        if kind == "max" and len(arguments) == 2 and not add(arguments):
            return row(EQUALS, self.apply("abs", parts[0]).layout)
        if kind == "reciprocal":
            return row(EQUALS, self.apply("ratio", _ONE, parts[0], _ZERO).layout)
        whole = binding(kind, indices, parts[0]) if indices else self.apply(kind, *parts)
        return row(EQUALS, whole.layout)

    def _is_first(self, extreme: int, place: int) -> Piece:
        """That this argument of a maximum or a minimum is the first to attain it."""
        kind, _, arguments, *_ = self._families.symbols[extreme]
        beats, matches = ("gt", "ge") if kind == "max" else ("lt", "le")
        conditions = [
            self._compared(
                _reduced(subtract(arguments[place], other)), beats if k < place else matches
            )
            for k, other in enumerate(arguments)
            if k != place
        ]
        return self.apply("and", *conditions)


def _reduced(polynomial: Polynomial) -> Polynomial:
    """With the same sign, and its least coefficient 1 or −1."""
    least = min((abs(Fraction(c)) for c in polynomial.values()), default=Fraction(1))
    return {monomial: c / least for monomial, c in polynomial.items()}
