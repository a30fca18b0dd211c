"""A claim's conditions, as comparisons between sums of entropies."""

from __future__ import annotations

from fractions import Fraction
from typing import Literal, NamedTuple

from qifproof.kernel.laws import variables_in
from qifproof.kernel.random_variables import independent
from qifproof.lemmas.domains import Independence
from qifproof.lemmas.marginals import Marginals
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Expression
from qifproof.logic.lowering import Lowering
from qifproof.notation import random_variables
from qifproof.notation.graph import call_of
from qifproof.notation.layout import Layout
from qifproof.notation.pieces import Piece
from qifproof.notation.shannon.forms import Base, Forms
from qifproof.notation.shannon.sums import Side, Sum, Sums, added
from qifproof.notation.statements import statement

Op = Literal["and", "or", "le", "lt", "eq", "ne", "other"]
_OPPOSITES: dict[str, Op] = {
    "and": "or", "or": "and", "le": "lt", "lt": "le", "eq": "ne", "ne": "eq", "other": "other",
}  # fmt: skip
# For each sign: what it is with the lesser side first, and the sign that denies it.
_COMPARISONS: dict[str, tuple[Op, str]] = {
    "le": ("le", "gt"), "lt": ("lt", "ge"), "ge": ("le", "lt"), "gt": ("lt", "le"),
    "eq": ("eq", "ne"), "ne": ("ne", "eq"),
}  # fmt: skip


class Condition(NamedTuple):
    """A junction of `parts`, a comparison of two `sides`, or one of a `quantity` with 0.

    It is printed as `piece`, and its negation as `denial`. One that `is_named` has a name, such as
    X → Y → Z, that its parts do not show.
    """

    op: Op
    piece: Piece
    denial: Piece
    parts: tuple[Condition, ...] = ()
    sides: tuple[Side, ...] = ()
    quantity: Independence | None = None
    is_named: bool = False

    @property
    def denied(self) -> Condition:
        parts = tuple(part.denied for part in self.parts)
        sides = self.sides[::-1] if self.op in ("le", "lt") else self.sides
        op = _OPPOSITES[self.op]
        return self._replace(op=op, piece=self.denial, denial=self.piece, parts=parts, sides=sides)


class Conditions:
    """Reads one claim. Of what has been read, `bases` are those of its entropies, `extremes` say
    what each maximum and minimum is, and `definitions` are of names that the statement lacks.
    """

    def __init__(self, traced: Trace, marginals: Marginals) -> None:
        written = statement(traced, field=True)
        self._writer, self._defined = written.writer, set(written.printed)
        self.marginals, self._forms = marginals, Forms(marginals)
        self._lowering = Lowering(traced.log, traced.claim.sizes)
        self._lowering.table = marginals.table
        self.sums = Sums(written.writer.symbols)
        self.bases: dict[Base, None] = {}
        self.extremes: dict[int, Condition] = {}
        self.definitions: list[Layout] = []

    def _piece(self, expression: Expression) -> Piece:
        new = self._writer.definitions(expression, self._defined)
        self.definitions += [definition for _, definition in new]
        return self._writer.piece(expression)

    def read(self, condition: Expression) -> Condition:
        op, args = condition.op, condition.args
        if quantity := self.marginals.independence(self._lowering.position(condition)):
            quantity = _in_the_order_of(condition, quantity)
            is_sayable = op != "named" and quantity.left and quantity.right
            symbols = self.sums.symbols
            # From now on, its information is written in this order.
            self.sums.quantity(quantity, None)
            piece = random_variables.relation(quantity, symbols) if is_sayable else None
            return self._made("eq", piece or self._piece(condition))._replace(quantity=quantity)
        if op == "named":
            inner = self.read(args[0])
            whole = self._made(inner.op, self._piece(condition))
            return inner._replace(piece=whole.piece, denial=whole.denial, is_named=True)
        if op in _COMPARISONS:
            return self.compared(op, *map(self._side, args))
        if op == "not":
            return self.read(args[0]).denied
        if op == "implies":
            return self._implication(*map(self.read, args))
        if op == "iff":
            one, other = map(self.read, args)
            both = self._implication(one, other), self._implication(other, one)
            return self._made("and", self.sums.apply("iff", one.piece, other.piece), *both)
        if op in ("and", "or"):
            return self.junction("and" if op == "and" else "or", *map(self.read, args))
        return self._made("other", self._piece(condition))

    def _made(self, op: Op, piece: Piece, *parts: Condition) -> Condition:
        return Condition(op, piece, self.sums.apply("not", piece), parts)

    def junction(self, op: Op, *parts: Condition) -> Condition:
        if len(parts) == 1:
            return parts[0]
        return self._made(op, self.sums.apply(op, *(part.piece for part in parts)), *parts)

    def _implication(self, premise: Condition, consequence: Condition) -> Condition:
        piece = self.sums.apply("implies", premise.piece, consequence.piece)
        return self._made("or", piece, premise.denied, consequence)

    def compared(self, sign: str, left: Side, right: Side) -> Condition:
        op, opposite = _COMPARISONS[sign]
        piece, denial = (self.sums.apply(s, left.piece, right.piece) for s in (sign, opposite))
        sides = (right, left) if sign in ("ge", "gt") else (left, right)
        return Condition(op, piece, denial, sides=sides)

    def _side(self, term: Expression) -> Side:
        return Side(self._terms(term), self._piece(term))

    def _terms(self, term: Expression) -> Sum:
        op, args = term.op, term.args
        if op in ("add", "sub", "neg"):
            signs = {"add": [1] * len(args), "sub": [1, -1], "neg": [-1]}[op]
            return added(*zip(signs, map(self._terms, args), strict=True))
        if op in ("mul", "div") and len(args) == 2:
            left, right = (self._forms.rational(self._lowering.position(arg)) for arg in args)
            if right:
                return added((right if op == "mul" else Fraction(1) / right, self._terms(args[0])))
            if left and op == "mul":
                return added((left, self._terms(args[1])))
        node, piece = self._lowering.position(term), self._piece(term)
        form = self._forms.of(node)
        self.bases |= {unknown.base: None for unknown in form if unknown.kind == "entropy"}
        terms = self.sums.term(form, piece)
        if op in ("max", "min") and node not in self.extremes:
            self.extremes[node] = self._extreme(op, Side(terms, piece), list(map(self._side, args)))
        return terms

    def _extreme(self, op: str, whole: Side, arguments: list[Side]) -> Condition:
        """It is at least, or at most, each of its arguments, and is one of them."""
        bounds = [self.compared("ge" if op == "max" else "le", whole, each) for each in arguments]
        attained = self.junction("or", *(self.compared("eq", whole, each) for each in arguments))
        return self.junction("and", *bounds, attained)


def _in_the_order_of(condition: Expression, quantity: Independence) -> Independence:
    """S ⊥ Y is about I(S;Y), rather than I(Y;S)."""
    call = call_of(condition)
    if call and call.function is independent and call.args:
        first = variables_in(call.args[0])[0]
        if quantity.right >> first.place & 1:
            return Independence(quantity.right, quantity.left, quantity.given)
    return quantity
