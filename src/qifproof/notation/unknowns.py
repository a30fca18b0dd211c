"""The unknowns of a proof at a fixed size: entries, and u₁, u₂, … for maxima and the like."""

from collections import Counter

from qifproof.checker.facts import Translation
from qifproof.lemmas.tracing import Trace
from qifproof.logic.operators import IRRATIONAL
from qifproof.notation.algebra import Algebra
from qifproof.notation.layout import COMMA, EQUALS, Choice, Layout, Script, joined, row, words
from qifproof.notation.pieces import Piece, named
from qifproof.notation.statements import statement
from qifproof.notation.symbols import indexed
from qifproof.notation.text import text


class Unknowns(Algebra):
    """With a subscript, `fact_letter` is free to label facts."""

    def __init__(self, traced: Trace, translation: Translation) -> None:
        super().__init__(statement(traced, field=True).writer.symbols)
        self._traced, self._translation = traced, translation
        self._letters: list[str] = []
        self._families: dict[str, str] = {}
        self._counts = Counter[str]()
        self._initials = {name: text(self.symbols[name])[0] for name in traced.claim.domains}
        variables = traced.statement.variables
        self._names = {i: self.symbols[name] for i, name in enumerate(variables)}
        self._names |= self._short_names()
        self.fact_letter, self._unknown_letter = self._letter("fgh"), self._letter("uvw")

    def key(self) -> Layout | None:
        renamed: dict[str, Layout] = {}
        for position, name in enumerate(self._traced.statement.variables):
            short, long = self._names[position], self.symbols[name]
            if short != long:
                renamed.setdefault(name.partition("[")[0], row(short, EQUALS, long))
        return row(joined(COMMA, renamed.values()), words(", and so on.")) if renamed else None

    def unknown(self, unknown: int) -> Piece:
        for op, args, _ in self._translation.statement.nodes[unknown : unknown + 1]:
            if op in IRRATIONAL:
                return self.apply(op, self.polynomial(self._translation.value[args[0]]))
        if unknown not in self._names:
            meaning = self._meaning(unknown)
            self._names[unknown] = self._next(self._unknown_letter)
            self._pending.append(row(self._names[unknown], EQUALS, meaning))
        return named(self._names[unknown])

    def witness(self, unknown: int, letters: str) -> Layout:
        """Name one that a step of the proof introduces, and so defines itself."""
        if letters not in self._families:
            self._families[letters] = self._letter(letters)
        return self._names.setdefault(unknown, self._next(self._families[letters]))

    def _next(self, letter: str) -> Layout:
        self._counts[letter] += 1
        return indexed(letter, self._counts[letter])

    def _meaning(self, position: int) -> Layout:
        translation = self._translation
        if position not in translation.definitions:
            return words("any real number")
        op, args, _ = translation.statement.nodes[position]
        parts = [self.polynomial(translation.value[a]) for a in args if a in translation.value]
        if op == "where":
            return Choice(parts[0].layout, self.fact(translation.holds[args[0]]), parts[1].layout)
        return self.apply(op, *parts).layout

    def _short_names(self) -> dict[int, Layout]:
        """`other[0,1]` is o₀₁, unless another variable starts with that letter, or o₁ is in use."""
        domains, short = self._traced.claim.domains, dict[str, Layout]()
        for stem, domain in domains.items():
            initial = self._initials[stem]
            alone = list(self._initials.values()).count(initial) == 1
            if domain.shape and alone and max(domain.shape) <= 10:
                entries, whole = domain.entry_names(stem), self.symbols[stem]
                own = text(whole) == initial and isinstance(self.symbols[entries[0]], Script)
                if own or self._letter(initial) == initial:
                    for name in entries:
                        short[name] = indexed(initial, name[len(stem) + 1 : -1].replace(",", ""))
        variables = enumerate(self._traced.statement.variables)
        return {position: short[name] for position, name in variables if name in short}

    def _letter(self, preferred: str) -> str:
        """One with all its subscripts free; if possible, one with which no variable starts."""
        initials = set(self._initials.values())
        letters = "".join(sorted(preferred, key=initials.__contains__))
        self._letters.append(self.symbols.family(letters, self._letters))
        return self._letters[-1]
