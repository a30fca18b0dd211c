"""Linear combinations of entropies, in the terms in which they are written."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from qifproof.lemmas.domains import Independence
from qifproof.logic.statement import Size
from qifproof.notation import random_variables
from qifproof.notation.formulas import compose
from qifproof.notation.graph import Written
from qifproof.notation.pieces import Piece
from qifproof.notation.shannon.forms import ONE, Base, Form, Unknown, combined, log_of, of_quantity
from qifproof.notation.symbols import Symbols

# The form of one term, such as I(X;Y | Z).
Key = frozenset[tuple[Unknown, Fraction]]
Sum = dict[Key, Fraction]
_UNIT: Key = frozenset([(ONE, Fraction(1))])


class Side(NamedTuple):
    """A sum, and how it is printed."""

    terms: Sum
    piece: Piece


def added(*sums: tuple[Fraction | int, Sum]) -> Sum:
    total: Sum = {}
    for times, terms in sums:
        for key, coefficient in terms.items():
            total[key] = total.get(key, 0) + times * coefficient
    return {key: coefficient for key, coefficient in total.items() if coefficient}


def form_of(terms: Sum) -> Form:
    return combined(*((coefficient, dict(key)) for key, coefficient in terms.items()))


def constants_in(terms: Sum) -> Sum:
    return {key: c for key, c in terms.items() if all(unknown.is_constant for unknown, _ in key)}


class Sums:
    """A term is printed as it was first written. `quantities` are those that were made here."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.quantities: dict[Key, Independence] = {}
        self._pieces: dict[Key, Piece] = {}

    def apply(self, op: str, *parts: Piece, label: object = None) -> Piece:
        return compose(Written(op, label), parts, self.symbols)

    def term(self, form: Form, piece: Piece) -> Sum:
        if form.keys() <= {ONE}:
            return {_UNIT: form[ONE]} if form else {}
        self._pieces.setdefault(key := frozenset(form.items()), piece)
        return {key: Fraction(1)}

    def quantity(self, quantity: Independence, base: Base) -> Side:
        """I(left; right | given), or an entropy."""
        unit = self._number(base) if base else None
        piece = random_variables.quantity(quantity, self.symbols, unit)
        terms = self.term(of_quantity(quantity, base), piece)
        self.quantities |= dict.fromkeys(terms, quantity)
        return self.side(terms)

    def count(self, sizes: Sequence[Size]) -> Piece:
        """Their product."""
        each = (
            self.apply("size", label=size) if isinstance(size, str) else self._number(size)
            for size in sizes
        )
        return reduce(lambda left, right: self.apply("mul", left, right), each)

    def log_of_size(self, sizes: Sequence[Size], base: Base) -> Sum:
        piece = self.apply("log", self.count(sizes))
        if base:
            piece = self.apply("div", piece, self.apply("log", self._number(base)))
        return self.term(log_of(sizes, base), piece)

    def in_joint_entropies(self, terms: Sum) -> Sum:
        """The same sum. A term that has anything but entropies stays as it is."""
        parts: list[tuple[Fraction, Sum]] = []
        for key, times in terms.items():
            if any(unknown.kind != "entropy" for unknown, _ in key):
                parts.append((times, {key: Fraction(1)}))
                continue
            for (_, variables, base), coefficient in sorted(key, key=lambda each: each[0].of):
                entropy = self.quantity(Independence(variables, variables), base)
                parts.append((times * coefficient, entropy.terms))
        return added(*parts)

    def side(self, terms: Sum) -> Side:
        """What is subtracted comes last."""
        whole = self._number(0)
        for key, coefficient in sorted(terms.items(), key=lambda term: term[1] < 0):
            piece = self._number(abs(coefficient))
            if key != _UNIT:
                own = self._pieces[key]
                piece = own if abs(coefficient) == 1 else self.apply("mul", piece, own)
            whole = self.apply("add" if coefficient > 0 else "sub", whole, piece)
        return Side(terms, whole)

    def _number(self, value: Fraction | int) -> Piece:
        return self.apply("const", label=Fraction(value))
