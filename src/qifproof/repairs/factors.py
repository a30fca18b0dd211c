"""Another constant or factor for a claim with quantifiers. Each is a guess, to be verified.

A claim on n copies often lacks a factor or an exponent n. Otherwise the optimiser of ordinary
claims looks for the constant, with each quantifier's variable as one more input.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from qifproof.errors import QifproofError
from qifproof.lemmas.tracing import Trace
from qifproof.logic.expressions import Call, Expression, Formula, parts_first
from qifproof.logic.quantifiers import OVER_DOMAINS
from qifproof.logic.recording import recording
from qifproof.logic.terms import Term, as_term
from qifproof.repairs.inquiry import Inquiry
from qifproof.repairs.opening import extreme_values
from qifproof.repairs.slots import constants_in, leaves, put, real_variables
from qifproof.verification.mutation.changes import (
    LAX,
    is_closed,
    is_measure,
    own_parts,
    polarities,
    powers_in,
    quantifiers_in,
    rewrites,
    roles,
)
from qifproof.verification.mutation.drafts import Draft

_MOST_PLACES, _MOST_PARAMETERS, _MOST_BASES = 4, 2, 3


class _Place(NamedTuple):
    """`part` is in that `side`, or is None for a factor of 1 that is not written."""

    side: int
    part: Expression | None
    threshold: Expression


def factors(inquiry: Inquiry) -> Iterator[Draft]:
    traced, conclusion = inquiry.traced, inquiry.draft.conclusion
    claimed = [c for c, role in roles(conclusion, 1).items() if role > 0 and c.op != "ne"]
    for comparison in claimed:
        for side, old, new in _in_the_count(traced, comparison):
            yield from _filled(inquiry, comparison, side, old, new)
    for part, role in polarities(conclusion, 1).items():
        if role > 0 and isinstance(part, Formula) and is_measure(part) and is_closed(traced, part):
            yield from _with_another_argument(inquiry, part)
    places = ((each, place) for each in claimed for place in _places(traced, each))
    for comparison, place in islice(places, _MOST_PLACES):
        whole = comparison.args[place.side]
        for value in _values_for(inquiry, comparison, place):
            if place.part is not None:
                yield from _filled(inquiry, comparison, place.side, place.part, value)
            elif value.op == "const" and value.value not in (0, 1):
                yield from _filled(
                    inquiry, comparison, place.side, whole, Term("mul", value, whole)
                )


def _filled(
    inquiry: Inquiry, comparison: Expression, side: int, old: Expression, new: Expression
) -> Iterator[Draft]:
    """With the sign that it has, and then with ≤ for <."""
    traced, sides = inquiry.traced, list(comparison.args)
    sides[side] = put(new, old, sides[side])
    inner = ((old, new),) if old.op == "const" else ()
    for sign in dict.fromkeys([comparison.op, LAX.get(comparison.op, comparison.op)]):
        changed = {comparison: Formula(sign, *sides)}
        each = rewrites("bound", traced, len(traced.entries) - 1, changed)
        yield inquiry.draft.plus(*(c._replace(inner=c.inner + inner, term=new) for c in each))


def _counts(traced: Trace, expression: Expression) -> list[Term]:
    """The exponents of the powers of tables in it."""
    exponents = dict.fromkeys(power.exponent for power in powers_in(traced, expression))
    with recording():
        return [exponent.term for exponent in exponents]


def _in_the_count(
    traced: Trace, comparison: Expression
) -> Iterator[tuple[int, Expression, Expression]]:
    """For the side that has no power of a table: a part of it, and what may take its place."""
    for side in (1, 0):
        own, other = comparison.args[side], comparison.args[1 - side]
        for count in () if _counts(traced, own) else _counts(traced, other):
            yield from ((side, own, new) for new in _repeated(traced, own, count))
            for part in parts_first(own, _arithmetic):
                if part.op == "const":
                    yield side, part, count
                elif part.op == "pow" and _may_be_raised(traced, part.args[0], count):
                    yield side, part, Term("power", part.args[0], count)


def _arithmetic(term: Expression) -> Sequence[Expression]:
    return () if term.op in OVER_DOMAINS else [p for p in own_parts(term) if isinstance(p, Term)]


def _repeated(traced: Trace, term: Expression, count: Expression) -> Iterator[Expression]:
    """n·t and tⁿ, where t is a measure or a real variable in the term, or else the term itself."""
    parts = (p for p in parts_first(term, _arithmetic) if is_measure(p) or p.op == "var")
    bases = [part for part in parts if leaves(part).isdisjoint(leaves(count))][:_MOST_BASES]
    for base in dict.fromkeys([*bases, term]):
        if leaves(base).isdisjoint(leaves(count)) and base.free <= term.free:
            if base is not term:
                yield base
            yield Term("mul", count, base)
            if _may_be_raised(traced, base, count):
                yield Term("power", base, count)


def _may_be_raised(traced: Trace, base: Expression, count: Expression) -> bool:
    """The obligation of a new power is a step of the claim, outside every quantifier."""
    return is_closed(traced, base) and is_closed(traced, count)


def _with_another_argument(inquiry: Inquiry, measure: Expression) -> Iterator[Draft]:
    """Of a condition such as privacy, whose level may grow with the number of copies."""
    traced, call = inquiry.traced, measure.value
    given = [arg for arg in (*call.args, *call.options.values()) if isinstance(arg, Term)]
    for count in () if quantifiers_in(measure) else _counts(traced, measure):
        pairs = [(arg, new) for arg in given for new in _repeated(traced, arg, count)]
        for old, new in pairs:
            function, args, options = _with_argument(call, old, new)
            try:
                with recording(traced.entries[-1].location) as log:
                    again = function(*args, **options)
            except QifproofError:
                continue
            each = rewrites("bound", traced, len(traced.entries) - 1, {measure: again})
            needs = tuple(log.entries)
            yield inquiry.draft.plus(*(c._replace(needs=needs, term=new) for c in each))


def _with_argument(call: Call, old: Expression, new: Expression) -> Call:
    args = tuple(new if arg is old else arg for arg in call.args)
    options = {name: new if arg is old else arg for name, arg in call.options.items()}
    return Call(call.function, args, options)


def _places(traced: Trace, comparison: Expression) -> Iterator[_Place]:
    """A side in real variables alone; each constant; and the factor of a side that has none."""
    reals, constants = real_variables(traced).keys(), list[_Place]()
    for side in (1, 0):
        own, other = comparison.args[side], comparison.args[1 - side]
        if not own.free and leaves(own) <= reals:
            yield _Place(side, own, other)
        each = constants_in(own, other)
        constants += (_Place(side, parent.args[place], value) for parent, place, value in each)
    yield from constants
    if not constants and all(side.degree for side in comparison.args):
        side = 0 if quantifiers_in(comparison.args[1]) else 1
        ratio = Term("ratio", comparison.args[1 - side], comparison.args[side], as_term(0))
        yield _Place(side, None, ratio)


def _values_for(inquiry: Inquiry, comparison: Expression, place: _Place) -> Iterator[Expression]:
    """The constants that are nearest to its own come first. A whole side may have variables."""
    traced, old = inquiry.traced, place.part
    current = Fraction(1) if old is None else old.value if old.op == "const" else None
    is_whole = old is comparison.args[place.side]
    reals = [name for name in real_variables(traced) if not traced.claim.domains[name].whole]
    own = leaves(old) if old is not None and is_whole else set()
    wider = own | leaves(place.threshold) if is_whole else own
    for names in dict.fromkeys(tuple(n for n in reals if n in each) for each in (own, wider)):
        if len(names) <= _MOST_PARAMETERS:
            values = extreme_values(inquiry, comparison, place.threshold, names)
            constants = [v for v in values if v.op == "const" and v.value != current]
            yield from sorted(constants, key=lambda value: abs(value.value - (current or 0)))
            yield from (value for value in values if value.op != "const")
