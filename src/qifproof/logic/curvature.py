"""When a function of one number is convex, by the rules of disciplined convex programming.

The function is a pattern. Its variable 0 is the argument, and the others are parameters. The
answer is a condition on those, such as a ≥ 1 for tᵃ, with the rules that give it. It is trusted.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.functions import PRIMITIVES
from qifproof.logic.functions.convex import CONVEX, ENDS, Interval
from qifproof.logic.functions.patterns import A, Pattern, all_of, any_of, applied, constant
from qifproof.logic.functions.record import Curvature, Shape, Sign
from qifproof.logic.operators import IRRATIONAL, OPERATORS

ARGUMENT = A
_OPPOSITE: dict[Curvature, Curvature] = {"convex": "concave", "concave": "convex"}
_OF_A_PRODUCT = {
    "even": Shape("convex_even_power", "convex"),
    "whole": Shape("convex_whole_power", "convex", direction=1, on="not negative"),
    "entropy": Shape("convex_x_log_x", "convex", on="not negative"),
}
_RECIPROCAL = Shape("convex_reciprocal", "convex", direction=-1, on="positive")


class Need(NamedTuple):
    """That a `part` has this quality on the interval. Any one of the `ways` shows it."""

    quality: Curvature | Sign
    part: Pattern
    ways: tuple[Way, ...]

    @property
    def condition(self) -> Pattern:
        each = ([*way.given, *(need.condition for need in way.needs)] for way in self.ways)
        return _joined("or", [_joined("and", conditions) for conditions in each])


class Way(NamedTuple):
    """A rule, which applies if the parameters meet what is `given` and all its `needs` are met."""

    rule: str
    given: tuple[Pattern, ...] = ()
    needs: tuple[Need, ...] = ()


def _joined(op: str, conditions: Sequence[Pattern]) -> Pattern:
    if op == "or" and all_of() in conditions:
        return all_of()
    parts = [c for each in conditions for c in (each.args if each.op == op else [each])]
    parts = list(dict.fromkeys(parts))
    return parts[0] if len(parts) == 1 else all_of(*parts) if op == "and" else any_of(*parts)


def varies(part: Pattern) -> bool:
    return ARGUMENT in part.parts()


def is_affine(part: Pattern) -> bool:
    varying = [arg for arg in part.args if varies(arg)]
    is_scaled = part.op == "mul" or (part.op == "div" and not varies(part.args[1]))
    is_linear = part.op == "add" or (is_scaled and len(varying) == 1)
    return not varying or (is_linear and all(map(is_affine, varying)))


def value_at(part: Pattern, t: Fraction | int) -> Pattern:
    if part == ARGUMENT:
        return constant(t)
    return Pattern(part.op, tuple(value_at(arg, t) for arg in part.args), part.value)


def slope(affine: Pattern) -> Pattern:
    return value_at(affine, 1) - value_at(affine, 0)


def factors(part: Pattern) -> list[Pattern]:
    return [f for arg in part.args for f in factors(arg)] if part.op == "mul" else [part]


def _product(parts: Sequence[Pattern]) -> Pattern:
    return parts[0] if len(parts) == 1 else applied("mul", *parts)


def _truth(condition: Pattern) -> bool | None:
    """None unless rational arithmetic decides it."""
    if any(part.op in ("var", *IRRATIONAL) for part in condition.parts()):
        return None

    def value(op: str, *args: object, value: object = None) -> object:
        meaning = OPERATORS[op].meaning
        return meaning(*args) if meaning else value

    return bool(condition.built(value, ()))


class Analysis:
    """`unexplained` has each need that no rule meets, the inner parts first."""

    def __init__(self, interval: Interval) -> None:
        self._interval = interval
        self._known: dict[tuple[str, Pattern], Need] = {}
        self.unexplained: list[Need] = []

    def need(self, quality: Curvature | Sign, part: Pattern) -> Need:
        if (quality, part) not in self._known:
            if quality in ("convex", "concave"):
                ways = self._curved(quality, part)
            else:
                ways = self._signed(quality, part)
            possible = (
                way._replace(given=tuple(c for c in way.given if _truth(c) is None))
                for way in ways
                if False not in map(_truth, way.given) and all(need.ways for need in way.needs)
            )
            found = self._known[quality, part] = Need(quality, part, tuple(possible))
            if not found.ways:
                self.unexplained.append(found)
        return self._known[quality, part]

    def _curved(self, wanted: Curvature, part: Pattern) -> Iterator[Way]:
        op, args = part.op, part.args
        if is_affine(part):
            yield Way("affine")
        elif op == "add" or op == {"convex": "max", "concave": "min"}[wanted]:
            yield Way(op, (), tuple(self.need(wanted, arg) for arg in args))
        elif op == "mul":
            yield from self._of_a_product(wanted, factors(part))
        elif op == "div":
            yield from self._of_a_quotient(wanted, *args)
        elif op == CONVEX.name:
            yield from self._of_a_variable(wanted, part)
        elif op in PRIMITIVES:
            for shape in PRIMITIVES[op].shapes:
                if [k for k, arg in enumerate(args) if varies(arg)] == [shape.place]:
                    yield from self._composed(wanted, shape, args)

    def _composed(self, wanted: Curvature, shape: Shape, args: Sequence[Pattern]) -> Iterator[Way]:
        """A function that is not monotone keeps its curvature only on an affine argument."""
        inner = args[shape.place]
        given = () if shape.given is None else (shape.given.at(args),)
        if shape.curvature != wanted or False in map(_truth, given):
            return
        if shape.direction or is_affine(inner):
            needs = [self.need(wanted if shape.direction >= 0 else _OPPOSITE[wanted], inner)]
            needs += [self.need(shape.on, inner)] if shape.on else []
            yield Way(shape.name, given, tuple(needs))

    def _scaled(self, rule: str, wanted: Curvature, by: Pattern, part: Pattern) -> Iterator[Way]:
        """A divisor must not be 0."""
        signs = (by > 0, by < 0) if rule == "divided" else (by >= 0, by <= 0)
        for sign, curvature in zip(signs, (wanted, _OPPOSITE[wanted]), strict=True):
            if _truth(sign) is not False:
                yield Way(rule, (sign,), (self.need(curvature, part),))

    def _of_a_product(self, wanted: Curvature, parts: Sequence[Pattern]) -> Iterator[Way]:
        first, *others = varying = [part for part in parts if varies(part)]
        if fixed := [part for part in parts if not varies(part)]:
            yield from self._scaled("scaled", wanted, _product(fixed), _product(varying))
        elif len(varying) == 2 and all(map(is_affine, varying)) and first != others[0]:
            leading = slope(first) * slope(others[0])
            yield Way("quadratic", (leading >= 0 if wanted == "convex" else leading <= 0,))
        elif set(others) <= {first}:
            is_even = len(varying) % 2 == 0 and is_affine(first)
            yield from self._composed(
                wanted, _OF_A_PRODUCT["even" if is_even else "whole"], [first]
            )
        elif len(varying) == 2:
            for one, other in (varying, varying[::-1]):
                if other == applied("log", one):
                    yield from self._composed(wanted, _OF_A_PRODUCT["entropy"], [one])

    def _of_a_quotient(self, wanted: Curvature, top: Pattern, bottom: Pattern) -> Iterator[Way]:
        if not varies(bottom):
            yield from self._scaled("divided", wanted, bottom, top)
        elif top == constant(1):
            yield from self._composed(wanted, _RECIPROCAL, [bottom])
        elif fixed := [part for part in factors(top) if not varies(part)]:
            varying = [part for part in factors(top) if varies(part)] or [constant(1)]
            rest = applied("div", _product(varying), bottom)
            yield from self._scaled("scaled", wanted, _product(fixed), rest)
        elif (
            wanted == "convex"
            and top.op == "mul"
            and _is_absolute_or_square(top)
            and is_affine(top.args[0])
        ):
            needs = self.need("concave", bottom), self.need("positive", bottom)
            yield Way("square_over_concave", (), needs)

    def _of_a_variable(self, wanted: Curvature, call: Pattern) -> Iterator[Way]:
        inner, *others = call.args
        is_plain = all(end.op == "const" for end in call.args[ENDS])
        if wanted == "convex" and is_plain and is_affine(inner) and not any(map(varies, others)):
            low, high = Interval.from_numbers([end.value for end in call.args[ENDS]])
            margins = [] if low is None else [inner - constant(low)]
            margins += [] if high is None else [constant(high) - inner]
            yield Way("variable", (), tuple(self.need("not negative", m) for m in margins))

    def _signed(self, wanted: Sign, part: Pattern) -> Iterator[Way]:
        op, args = part.op, part.args
        if is_affine(part):
            yield Way("ends", tuple(self._at_the_ends(wanted, part)))
        elif op in PRIMITIVES and PRIMITIVES[op].sign in (wanted, "positive"):
            yield Way("sign")
        elif wanted == "not negative" and _is_absolute_or_square(part):
            yield Way("absolute" if op == "max" else "square")
        elif op in ("mul", "min") or (op, wanted) == ("add", "not negative"):
            yield Way(op, (), tuple(self.need(wanted, arg) for arg in args))
        elif op == "max":
            yield from (Way(op, (), (self.need(wanted, arg),)) for arg in args)
        elif op == "add":
            for place in range(len(args)):
                signs: list[Sign] = ["not negative"] * len(args)
                signs[place] = "positive"
                yield Way(op, (), tuple(map(self.need, signs, args)))

    def _at_the_ends(self, wanted: Sign, affine: Pattern) -> Iterator[Pattern]:
        """It has that sign at each end, and does not fall towards an end that is missing."""
        low, high = self._interval
        for end in [end for end in (low, high) if end is not None] or [Fraction(0)]:
            value = value_at(affine, end)
            yield value > 0 if wanted == "positive" else value >= 0
        if varies(affine):
            yield from [slope(affine) <= 0] if low is None else []
            yield from [slope(affine) >= 0] if high is None else []


def _is_absolute_or_square(part: Pattern) -> bool:
    if len(part.args) != 2:
        return False
    first, second = part.args
    return (part.op, second) in (("max", -1 * first), ("mul", first))
