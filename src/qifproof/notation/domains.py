"""How a domain is written, and a quantifier or a supremum over one."""

from collections.abc import Sequence
from fractions import Fraction

from qifproof.lemmas.domains import Domain
from qifproof.lemmas.variables import Variable
from qifproof.logic.quantifiers import EVERY, EXTREMA, INFIMUM, SOME, SUPREMUM
from qifproof.notation.indices import dimensions
from qifproof.notation.layout import (
    COMMA,
    Atom,
    Binder,
    Fenced,
    Layout,
    infix,
    joined,
    number,
    parts_of,
    row,
    words,
)
from qifproof.notation.pieces import Binds, Piece, as_factor, sign_of
from qifproof.notation.symbols import Symbols
from qifproof.notation.text import text

SIGNS = {EVERY: "∀", SOME: "∃", SUPREMUM: "sup", INFIMUM: "inf"}
_KINDS = {
    "Prior": "distributions of size {}",
    "Channel": "{} channels",
    "Joint": "{} joints",
    "StratifiedJoint": "{} joints",
    "Gain": "{} gain functions",
    "Vector": "vectors of size {}",
    "Event": "events on {} values",
    "Mapping": "{} deterministic channels",
}


def kind_of(domain: Domain) -> str:
    """The name of its kind of table."""
    if domain.zero_or_one:
        return "Mapping" if domain.sums_to_one else "Event"
    return domain.kind.__name__ if domain.kind else ""


def as_set(domain: Domain, symbols: Symbols) -> Layout:
    if domain.whole:
        low = domain.low or 0
        return Fenced(joined(COMMA, [number(low), number(low + 1), Atom("mark", "…")]), "{}")
    bounds = interval(domain.low, domain.high, domain.exclusive)
    if domain.kind is None:
        return bounds
    before, after = _KINDS.get(kind_of(domain), "{} tables").split("{}")
    each = [dimensions(axis.factors, symbols) for axis in domain.axes]
    is_nested = domain.has_a_product and len(each) > 1
    shape = joined(Atom("tight", "×"), (Fenced(one) if is_nested else one for one in each))
    if any(isinstance(size, str) for size in domain.sizes):
        name: Layout = row(*[words(before)] * bool(before), shape, *[words(after)] * bool(after))
    else:
        name = words(before + text(shape) + after)
    if domain.sums_to_one or domain.zero_or_one:
        return row(name, words(" without zeros")) if domain.exclusive else name
    return row(name, words(" with values in "), bounds)


def interval(low: Fraction | None, high: Fraction | None, exclusive: bool = False) -> Layout:
    if low is None and high is None:
        return Atom("name", "ℝ")
    start = Atom("mark", "−∞") if low is None else number(low)
    end = Atom("mark", "∞") if high is None else number(high)
    left = "(" if exclusive or low is None else "["
    right = ")" if exclusive or high is None else "]"
    return Fenced(row(start, COMMA, end), left + right)


def quantifier(op: str, variable: Variable, parts: Sequence[Piece], symbols: Symbols) -> Piece:
    """The parts are its guard, if it has one, and its body. A new size is bound with it."""
    *guard, body = parts
    ranges = [row(symbols.sizes[size], sign_of("ge"), number(1)) for size in variable.new_sizes]
    ranges.append(row(symbols[variable.name], infix("∈"), as_set(variable.domain, symbols)))
    below = joined(COMMA, ranges)
    for each in guard:
        below = row(below, words(" such that "), each.within(Binds.JUNCTION).layout)
    is_extremum = op in EXTREMA
    inner = as_factor(body.within(Binds.PRODUCT).layout) if is_extremum else body.layout
    first, *rest = parts_of(inner)
    if isinstance(first, Binder) and first.sign == SIGNS[op] and not guard and is_extremum:
        below, inner = row(below, COMMA, first.below), row(*rest)
    layout = row(Binder(SIGNS[op], below, not is_extremum), inner)
    return Piece(layout, Binds.PRODUCT if is_extremum else Binds.IMPLICATION)
