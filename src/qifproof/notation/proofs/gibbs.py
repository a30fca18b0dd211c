"""A step by Gibbs's inequality, as a paper has it: logs = Σ w·log(w/v) ≥ Σ w − Σ v."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

from qifproof.checker.families import ONE
from qifproof.checker.polynomials import Polynomial, multiply, subtract
from qifproof.checker.sums import applied, summed
from qifproof.logic.statement import Step
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout, row, sentence, symbol, words
from qifproof.notation.pieces import Piece
from qifproof.notation.proofs.chains import Move
from qifproof.notation.proofs.grounds import Ground, Grounds, Kind, has, said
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
        pair = row(words("for "), self._names[0], words(" and "), self._names[1])
        if self._is_sharper:
            return (
                Ground(
                    Kind.LAW, lambda: row(sentence("a sharper form of Gibbs's inequality "), pair)
                ),
            )
        return (Ground(Kind.GIBBS, lambda: pair),)

    def monotonicity(self, premise: Grounds) -> Grounds:
        """The grounds where w is v, given those of the premise."""
        logs = self._entry["logs"]
        sides = [[a for e, a in logs for _ in range(side * e)] for side in (-1, 1)]
        below, above = (multiply(map(self._value, side)) for side in sides)
        if below == above:
            return _RULES
        main = tuple(ground for ground in premise if ground.kind <= Kind.GIVEN)
        if has(main, Kind.LABEL):
            return *_MONOTONICITY, *main
        return *_MONOTONICITY, *main, Ground(Kind.DOMAIN, partial(self._compared, below, above))

    def _compared(self, below: Polynomial, above: Polynomial) -> Layout:
        notation = self._notation
        with notation.apart(self._indices):
            compared = notation.apply("le", *map(notation.polynomial, (below, above))).layout
            if self._w.keys() <= {()}:
                return compared
            return row(compared, words(" where "), notation.compared(self._w, "gt").layout)

    def _named(self) -> list[Layout]:
        notation, indices = self._notation, (*self.around, *self._over)
        symbols, names = notation.symbols, list[Layout]()
        is_first = symbols.take("w") and symbols.take("v")
        for letter, node in zip("wv", self._entry["gibbs"], strict=True):
            names.append(symbol(letter) if is_first else symbols.fresh(letter))
            with notation.apart(indices) as letters:
                head = notation.at(names[-1], [each.layout for each in letters]).layout
                value = notation.folded(self._value(node))
                is_simple = notation.values.families and len(value) == 1
                notation.define(
                    head,
                    notation.polynomial(value)
                    if is_simple
                    else notation.node(node, self._indices[::-1]),
                )
        is_a_quotient = self._fraction(self._entry["gibbs"][1])[1] != ONE
        if indices and is_a_quotient and min(map(len, self._v), default=0) > 1:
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
        w, v = map(self._fraction, self._entry["gibbs"])
        pairs = [w[::-1], v] * power
        for exponent, node in self._entry["logs"]:
            top, bottom = self._fraction(node)
            pairs += [(top, bottom) if exponent > 0 else (bottom, top)] * abs(exponent)
        tops, bottoms = zip(*pairs, strict=True)
        return multiply(tops) == multiply(bottoms)

    def _fraction(self, node: int) -> tuple[Polynomial, Polynomial]:
        """The top and the bottom of a product of quotients, which is 0 if the bottom is."""
        op, args, _ = self._notation.values.table.nodes[node]
        if op == "mul":
            parts = list(map(self._fraction, args))
        elif op == "div" or (op == "ratio" and not self._value(args[2])):
            parts = [self._fraction(args[0]), self._fraction(args[1])[::-1]]
        else:
            return self._value(node), ONE
        return multiply(top for top, _ in parts), multiply(bottom for _, bottom in parts)
