"""A step by Gibbs's inequality, as a paper has it: logs = Σ w·log(w/v) ≥ Σ w − Σ v."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from qifproof.checker.families import ONE
from qifproof.checker.polynomials import Polynomial, multiply, subtract
from qifproof.checker.sums import applied, indices_of, substituted, summed, symbol_of
from qifproof.logic.statement import Step
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout, row, sentence, symbol, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.chains import Move
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, said
from qifproof.notation.proofs.notation import Notation
from qifproof.notation.proofs.rewriting import new_variable, scaled

_MONOTONICITY = said(Kind.LAW, "the monotonicity of log")
_RULES = said(Kind.LAW, "the rules of logarithms")


class Gibbs:
    """The `entry` of a certificate, and the step that it gave.

    Its inequality is about all values of the indices `around`.
    """

    def __init__(self, notation: Notation, entry: Any, step: Step) -> None:
        self._notation, self._entry = notation, entry
        node, indices = next(notation.values.comparisons_in([step.condition]))
        self.around = indices[::-1]
        self._bound, self._logs = (
            notation.values.of(side, indices) for side in notation.values.table.nodes[node].args
        )
        self._over = tuple(map(new_variable, entry.get("sum", [])))
        self._indices = (*self.around, *self._over)
        self._over = tuple(sorted(self._over))
        self._is_sharper = bool(entry.get("bound") or entry.get("power"))
        self._w, self._v = map(self._value, entry["gibbs"])
        # With w = v it says only that the logarithm of a number from 1 up is not negative.
        self.is_monotonicity = self._w == self._v
        self._names = [] if self.is_monotonicity else self._named()

    def _value(self, node: int) -> Polynomial:
        return self._notation.values.of(node, self._indices[::-1])

    @cached_property
    def grounds(self) -> Grounds:
        if self.is_monotonicity:
            return *_MONOTONICITY, Ground(Kind.DOMAIN, self._compared)
        pair = row(words("for "), self._names[0], words(" and "), self._names[1])
        if self._is_sharper:
            return (
                Ground(
                    Kind.LAW, lambda: row(sentence("a sharper form of Gibbs's inequality "), pair)
                ),
            )
        return (Ground(Kind.GIBBS, lambda: pair),)

    def _compared(self) -> Layout:
        """What the premise says, where w is v."""
        notation, logs = self._notation, self._entry["logs"]
        with notation.apart(self._indices):
            below, above = (
                notation.product(
                    1,
                    notation.powers(
                        [
                            notation.polynomial(self._value(a))
                            for e, a in logs
                            for _ in range(side * e)
                        ]
                    ),
                )
                for side in (-1, 1)
            )
            if self._w.keys() <= {()}:
                return notation.apply("le", below, above).layout
            where = notation.compared(self._w, "gt").layout
            return row(notation.apply("le", below, above).layout, words(" where "), where)

    def _named(self) -> list[Layout]:
        notation, indices = self._notation, (*self.around, *self._over)
        symbols, names = notation.symbols, list[Layout]()
        is_first = symbols.take("w") and symbols.take("v")
        for letter, value in zip("wv", (self._w, self._v), strict=True):
            names.append(symbol(letter) if is_first else symbols.fresh(letter))
            with notation.apart(indices) as letters:
                head = notation.at(names[-1], [each.layout for each in letters]).layout
                notation.define(head, notation.polynomial(value))
        if indices and self._fraction(self._v)[1] != ONE and len(next(iter(self._v))) > 1:
            notation.call(self._v, indices, lambda letters: notation.at(names[1], letters))
        return names

    def _sum_of(self, term: Callable[[Piece, Piece], Piece]) -> Polynomial:
        """A new symbol, for a term in w and v that is summed as the inequality is."""

        def write(around: Sequence[Layout]) -> Piece:
            names = self._names
            with self._notation.opened(self._over) as letters:
                indices = [*around, *(letter.layout for letter in letters)]
                w, v = (self._notation.at(name, indices) for name in names)
            return binding("sum_over", letters, term(w, v)) if letters else term(w, v)

        return applied((self._notation.new_symbol(write), *self.around))

    @cached_property
    def _symbols(self) -> tuple[Polynomial, Polynomial]:
        """Σ w·log(w/v), and Σ w − Σ v."""
        apply = self._notation.apply
        divergence = self._sum_of(lambda w, v: apply("mul", w, apply("log", apply("div", w, v))))
        totals = self._sum_of(lambda w, _: w), self._sum_of(lambda _, v: v)
        return scaled(divergence, self._entry.get("power", 1)), subtract(*totals)

    def move(self, times: Callable[[Polynomial], Polynomial]) -> Move:
        """From the logarithms to their bound. `times` gives a polynomial's part in an identity."""
        bound, logs = self._bound, self._logs
        divergence, totals = self._symbols
        relation = "eq" if self._is_exact() else "le"
        first = Move(times(subtract(logs, divergence)), relation, _RULES)
        if self._is_sharper or not self._over:
            return Move(times(subtract(divergence, bound)), "le", self.grounds, (first,))
        last = Move(times(subtract(totals, bound)), "eq", said(Kind.ASIDE, "adding up"))
        return Move(times(subtract(divergence, totals)), "le", self.grounds, (first,), (last,))

    def totals(self, difference: Polynomial, relation: str) -> Ground | None:
        """What a link shows of the two sums, if it takes just their difference to 0."""
        _, totals = self._symbols
        w_total = self._notation.values.plain(summed(self._w, self._over))
        times = next((difference.get(m) for m, c in totals.items() if c > 0), None)
        if w_total != ONE or not times or times < 0 or difference != scaled(totals, times):
            return None
        w, v = self._names
        if relation == "eq":
            return Ground(
                Kind.DOMAIN, lambda: row(w, words(" and "), v, sentence(" both sum to 1"))
            )
        return Ground(
            Kind.DOMAIN, lambda: row(w, sentence(" sums to 1 and "), v, sentence(" to at most 1"))
        )

    def _is_exact(self) -> bool:
        """Whether Π aᵉ is (w/v)ᵏ itself. Where w is not 0, the premise lets no divisor be 0."""
        power = self._entry.get("power", 1)
        w, v = self._fraction(self._w), self._fraction(self._v)
        pairs = [w[::-1], v] * power
        for exponent, node in self._entry["logs"]:
            top, bottom = self._fraction(self._value(node))
            pairs += [(top, bottom) if exponent > 0 else (bottom, top)] * abs(exponent)
        tops, bottoms = zip(*pairs, strict=True)
        return multiply(tops) == multiply(bottoms)

    def _fraction(self, polynomial: Polynomial) -> tuple[Polynomial, Polynomial]:
        """With the reciprocals that all its terms have taken to the bottom."""
        values, bottom = self._notation.values, ONE
        for unknown in next(iter(polynomial), ()) if values.families else ():
            axes, factors = unknown
            if axes or not 0 <= symbol_of(factors[0]) < len(values.symbols):
                continue
            found = values.symbols[symbol_of(factors[0])]
            if found.kind == "reciprocal" and all(unknown in m for m in polynomial):
                at = dict(zip(found.parameters, indices_of(factors[0]), strict=True))
                bottom = multiply([bottom, values.plain(substituted(found.arguments[0], at))])
                places = ((m, m.index(unknown), c) for m, c in polynomial.items())
                polynomial = {m[:place] + m[place + 1 :]: c for m, place, c in places}
        return polynomial, bottom
