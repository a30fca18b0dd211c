"""The checker's own symbols: entries, maxima, quotients, truth values and witnesses.

One is written in its place if that is short, and otherwise gets a name.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction

from qifproof.checker.families import Symbol
from qifproof.checker.polynomials import Polynomial, add, subtract
from qifproof.checker.sums import (
    SAME,
    Term,
    indices_of,
    is_variable,
    substituted,
    symbol_of,
)
from qifproof.logic.operators import BINDERS, IRRATIONAL, OPERATORS
from qifproof.notation.algebra import RELATIONS
from qifproof.notation.indices import at_indices, binding, entry
from qifproof.notation.layout import (
    EQUALS,
    INDICATOR,
    Binder,
    Fenced,
    Layout,
    number,
    row,
    words,
)
from qifproof.notation.pieces import Binds, Piece, named
from qifproof.notation.proofs.rewriting import Indices, new_variable, scaled, sides_of
from qifproof.notation.proofs.terms import FUNCTION, SUM, Factor, Terms
from qifproof.notation.proofs.values import Values
from qifproof.notation.proofs.vocabulary import Vocabulary
from qifproof.notation.text import text

REVERSED = {"gt": "lt", "ge": "le", "lt": "gt", "le": "ge", "eq": "eq", "ne": "ne"}
ANY_INDEX = words(" be any index")
_LETTERS = {"max": "M", "min": "L", "max_over": "M", "min_over": "L", "share": "s"}
_ZERO = Piece(number(0))
# In characters.
_LONGEST_IN_PLACE = 44


class Unknowns(Terms):
    """A statement on reals of its own is written with these `variables` for them.

    Those may have some free `indices`, for all of which it holds.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        values: Values,
        variables: Sequence[Piece] | None = None,
        indices: Sequence[Piece] = (),
    ) -> None:
        super().__init__(vocabulary, values, shares_names=variables is None)
        self._given, self.indices = variables, indices
        self._names: dict[int, Layout | None] = {}
        self._introduced: dict[int, Callable[[], Piece]] = {}
        self._operations: dict[int, Factor] = {}
        self.divides = False

    @abstractmethod
    def node(self, node: int, indices: Indices = (), truth: bool = True) -> Piece:
        """A number or a condition, or else its negation, as far as can be as it was written."""

    @abstractmethod
    def _composed(self, node: int, indices: Indices) -> Piece:
        """Its operation on its arguments, even if it has a name."""

    def for_all(self, formula: Layout) -> Layout:
        return binding("for_all", self.indices, Piece(formula)).layout if self.indices else formula

    def at(self, name: Layout, letters: Sequence[Layout] = ()) -> Piece:
        """A name of the proof's own, with all the indices that it may depend on."""
        indices = [*(index.layout for index in self.indices), *letters]
        return Piece(at_indices(name, indices)) if indices else named(name)

    def define(self, head: Layout, meaning: Piece) -> None:
        self.vocabulary.definitions.append(row(head, EQUALS, meaning.layout))

    def introduce(self, unknown: int, name: Callable[[], Piece]) -> None:
        """An unknown that a step of the proof makes. It is named once it is mentioned."""
        if unknown in self._introduced:
            self._pieces.clear()
        self._introduced[unknown] = name

    def factor(self, term: Term) -> Factor:
        if is_variable(term):
            return Factor(Piece(self.letter(term)))
        if not self.values.families:
            return self._at_fixed_size(symbol_of(term))
        indices = indices_of(term)
        if symbol_of(term) == SAME:
            return Factor(self._truth(self.apply("same", *map(self.unknown, indices))), FUNCTION)
        symbol = self.values.symbols[symbol_of(term)]
        if symbol.kind == "first":
            return Factor(_ZERO)
        if symbol.kind == "entry":
            return Factor(self._entry(symbol.detail[0], symbol.detail[1:], indices))
        if symbol.kind == "reciprocal":
            self.divides |= bool(self.values.is_zero(symbol.arguments[0]))
            return Factor(self.polynomial(self._arguments(symbol, indices)[0]), divides=True)
        if name := self._name(symbol_of(term), symbol):
            # Not `named`: without a dot, a bracket after it would look like its indices.
            return Factor(Piece(at_indices(name, [self.unknown(i).layout for i in indices])))
        piece = self._meaning(symbol, indices)
        return Factor(piece, SUM if piece.ends_open else FUNCTION)

    def _at_fixed_size(self, unknown: int) -> Factor:
        statement = self.values.statement
        if unknown in self._introduced:
            return Factor(self._introduced[unknown]())
        if unknown < len(statement.variables):
            given = self._given
            return Factor(given[unknown] if given else named(self.symbols[self._variable(unknown)]))
        if unknown not in self._operations:
            self._operations[unknown] = self._operation(unknown)
        return self._operations[unknown]

    def _operation(self, unknown: int) -> Factor:
        op, args, _ = self.values.table.nodes[unknown]
        if self._is_a_reciprocal(unknown):
            self.divides |= op == "ratio"
            return Factor(self.node(args[1]), divides=True)
        piece = self._composed(unknown, ())
        if op in IRRATIONAL or len(text(piece.layout)) <= _LONGEST_IN_PLACE:
            return Factor(piece, FUNCTION)
        name = self.at(self.symbols.fresh(_LETTERS.get(op, "r")))
        self.define(name.layout, piece)
        return Factor(name)

    def _is_a_reciprocal(self, node: int) -> bool:
        nodes = self.values.table.nodes
        op, args, _ = nodes[node]
        constants = [nodes[arg].value if nodes[arg].op == "const" else None for arg in args[::2]]
        return op in ("div", "ratio") and constants in ([1], [1, 0]) and not self.name_of(node)

    def _variable(self, place: int) -> str:
        return self.vocabulary.traced.statement.variables[place]

    def _entry(self, variable: int, fixed: Sequence[int], indices: Indices) -> Piece:
        name, shape = self.symbols[self._variable(variable)], self.values.statement.shapes[variable]
        if name in self.symbols.convex_functions:
            return named(name)
        given = {True: (self.unknown(i).layout for i in indices), False: map(number, fixed)}
        places = [next(given[isinstance(size, str)]) for size in shape]
        if name == self.symbols.heads["P"] and self.symbols.random_variables:
            return Piece(self.symbols.mass(range(len(places)), places))
        return Piece(entry(name, places)) if shape else named(name)

    def _truth(self, condition: Piece) -> Piece:
        """1 if it holds, and otherwise 0."""
        return Piece(row(INDICATOR, Fenced(condition.layout, "[]")))

    def _name(self, place: int, symbol: Symbol) -> Layout | None:
        """An index has one, and so has whatever would be long."""
        if symbol.kind in IRRATIONAL or place in self._names:
            return self._names.get(place)
        with self.apart(symbol.parameters) as letters:
            meaning = self._meaning(symbol, symbol.parameters, place)
        if symbol.axis is not None:
            stem = self.vocabulary.writer.letters.choose(self.sizes[symbol.axis], ())
            name = self.symbols.fresh(text(stem)[0])
        elif len(text(meaning.layout)) > _LONGEST_IN_PLACE // (1 + (symbol.kind == "share")):
            name = self.symbols.fresh(_LETTERS.get(symbol.kind, "t"))
        else:
            name = None
        self._names[place] = name
        head = at_indices(name or row(), [letter.layout for letter in letters])
        if symbol.kind == "some":
            self.vocabulary.definitions.append(row(head, meaning.layout))
        elif name:
            self.define(head, meaning)
        return name

    def _arguments(self, symbol: Symbol, indices: Indices, *inner: Term) -> list[Polynomial]:
        own = (*symbol.parameters, *symbol.detail[: len(inner)])
        given = dict(zip(own, (*indices, *inner), strict=True))
        return [self.values.plain(substituted(each, given)) for each in symbol.arguments]

    def _meaning(self, symbol: Symbol, indices: Indices, place: int = 0) -> Piece:
        if symbol.kind == "some":
            return self._witness(place)
        if symbol.kind == "share":
            return self._truth(self._is_first(symbol, indices))
        extreme = self.values.symbols[symbol.detail[0]] if symbol.kind == "best" else symbol
        if extreme.kind in BINDERS:
            variable = new_variable(extreme.detail[0][1])
            with self.opened([variable]) as [letter]:
                body = self.polynomial(self._arguments(extreme, indices, variable)[0])
            if extreme is symbol:
                return binding(symbol.kind, [letter], body)
            sign = Binder(f"arg{OPERATORS[extreme.kind].sign}", letter.layout)
            return Piece(row(sign, body.within(Binds.PRODUCT).layout))
        arguments = self._arguments(symbol, indices)
        if symbol.kind in RELATIONS:
            return self._truth(self.compared(arguments[0], RELATIONS[symbol.kind]))
        if symbol.kind == "max" and len(arguments) == 2 and not add(arguments):
            return self.apply("abs", min(map(self.polynomial, arguments), key=_as_text))
        return self.apply(symbol.kind, *map(self.polynomial, arguments))

    def _witness(self, symbol: int) -> Piece:
        """One that only the denial of a step has could be any index."""
        families = self.values.families
        assert families
        place, index = next((p, i) for p, i in families.chosen.items() if symbol_of(i) == symbol)
        if not self.values.is_known_of(symbol):
            return Piece(ANY_INDEX)
        variable = new_variable(families.axis_of(index))
        with self.opened([variable]) as [letter]:
            body = families.statement.nodes[place.node].args[0]
            wanted = self.node(body, (variable, *place.indices), truth=bool(place.truth))
        such = words(" be some "), letter.layout, words(" with "), wanted.layout
        return Piece(row(*such, words(", if there is one")))

    def _is_first(self, share: Symbol, indices: Indices) -> Piece:
        """That this argument of a maximum or a minimum is the first to attain it."""
        extreme, place = self.values.symbols[share.detail[0]], share.detail[1]
        arguments = self._arguments(extreme, indices)
        beats, matches = ("gt", "ge") if extreme.kind == "max" else ("lt", "le")
        conditions = [
            self.compared(subtract(arguments[place], other), beats if k < place else matches)
            for k, other in enumerate(arguments)
            if k != place
        ]
        return self.apply("and", *conditions)

    def compared(self, polynomial: Polynomial, op: str) -> Piece:
        """That it is so related to 0."""
        folded = self.folded(polynomial)
        sizes = {abs(Fraction(c)) for c in folded.values()}
        less, more = sides_of(scaled(folded, 1 / sizes.pop()) if len(sizes) == 1 else folded)
        if more.keys() <= {()} or (op in ("gt", "ge") and less.keys() - {()}):
            less, more, op = more, less, REVERSED[op]
        return self.apply(op, self.polynomial(more), self.polynomial(less))


def _as_text(piece: Piece) -> str:
    return text(piece.layout)
