"""A point on which a claim fails, described for a reader."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.checker.points import evaluate, first_failure, read_point
from qifproof.kernel.convex import ConvexFunction
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.expressions import Expression
from qifproof.logic.reals import Real, approximation
from qifproof.logic.recording import Entry
from qifproof.logic.runs import Location
from qifproof.logic.terms import MAX_CONSTANT_BITS, NONZERO_DIVISOR
from qifproof.provers.encoding import PointData

RELATIONS = {"le": "<=", "lt": "<", "ge": ">=", "gt": ">", "eq": "==", "ne": "!="}
MOST_COMPARISONS = 6
_CLOSE = 1000


class Sides(NamedTuple):
    """A comparison of the claim, with the values of its two sides. Irrational ones start with ≈."""

    comparison: Expression
    left: str
    relation: str
    right: str
    holds: bool


@dataclass(frozen=True)
class Counterexample:
    """`values` has each variable as the lemma receives it: a `Fraction`, a `Joint` and so on.

    `exact` has the same as JSON: strings such as "3/2", in nested lists. An irrational number is
    {"polynomial": [c₀, c₁, …], "interval": [low, high]}, the only root θ of Σ cᵢθⁱ in that
    interval; with a "value" [v₀, v₁, …] it is Σ vᵢθⁱ. In `values` it is its decimal, as text.

    A convex function can be called. In `exact` it is four pairs [slope, intercept], and its value
    is the greatest of those lines.

    `sides` are the first comparisons that decide the step, and `omitted` counts the others.

    For a claim about every size, `sizes` has the number for each name. `traced` is the claim at
    those sizes, whose step `step` is. If it has quantifiers, `values` and `exact` also have the
    variables that they bind, where the failure takes a constant for one.
    """

    values: Mapping[str, Any]
    exact: Mapping[str, Any]
    step: int
    failure: str
    location: Location
    sides: tuple[Sides, ...]
    omitted: int
    found_by: str
    sizes: Mapping[str, int]
    traced: Trace = field(repr=False)

    @property
    def legible(self) -> dict[str, Any]:
        """As `exact`, with each convex function as itself."""
        functions = {n: v for n, v in self.values.items() if isinstance(v, ConvexFunction)}
        return {**self.exact, **functions}


def describe(traced: Trace, data: PointData, found_by: str = "") -> Counterexample:
    """The point must fail a step."""
    sizes = dict(zip(traced.claim.sizes, data.get("sizes", ()), strict=True))
    traced = trace(traced.claim.at(list(sizes.values()))) if sizes else traced
    point, claim = read_point(data), traced.claim
    step = first_failure(traced.statement, point)
    assert step is not None
    entry, values = traced.entries[step], evaluate(traced.statement, point)
    assert entry.condition is not None
    exact = [_exact(value, data.get("root")) for value in data["values"]]
    entries = [
        Fraction(text) if isinstance(text, str) else shown(value)
        for text, value in zip(exact, point, strict=True)
    ]
    deciding = list(_deciding(traced, entry.condition, values))
    return Counterexample(
        claim.arguments(entries),
        {name: _nested(value) for name, value in _tables(traced, exact).items()},
        step,
        failure_of(entry),
        entry.location,
        tuple(_sides(traced, part, values) for part in deciding[:MOST_COMPARISONS]),
        max(0, len(deciding) - MOST_COMPARISONS),
        found_by,
        sizes,
        traced,
    )


def failure_of(entry: Entry) -> str:
    if entry.kind == "conclusion":
        return "the conclusion is false"
    is_a_divisor = entry.description == NONZERO_DIVISOR
    return "a divisor is 0" if is_a_divisor else f"it is false that {entry.description}"


def _tables(traced: Trace, entries: Sequence[Any]) -> dict[str, Any]:
    arguments = traced.claim.tables(entries)
    return {
        name: arguments[name].items if domain.kind else arguments[name]
        for name, domain in traced.claim.domains.items()
    }


def _nested(value: Any) -> Any:
    return [_nested(part) for part in value] if isinstance(value, tuple) else value


def _exact(value: Any, root: Any) -> str | dict[str, list[str]]:
    coefficients = [str(c) for c in value] if root else [str(value)]
    if len(coefficients) == 1:
        return coefficients[0]
    number = {"polynomial": list(map(str, root["of"])), "interval": list(map(str, root["between"]))}
    return number if coefficients == ["0", "1"] else number | {"value": coefficients}


def _sides(traced: Trace, comparison: Expression, values: Sequence[Any]) -> Sides:
    left, right = (shown(values[traced.positions[side]]) for side in comparison.args)
    holds = values[traced.positions[comparison]]
    return Sides(comparison, left, RELATIONS[comparison.op], right, holds)


def narrow_gap(traced: Trace, sides: Sides, values: Sequence[Any]) -> str | None:
    """The left side less the right, where their first digits would hardly tell them apart."""
    if "≈" not in sides.left + sides.right:
        return None
    one, other = (Fraction(text.lstrip("≈")) for text in (sides.left, sides.right))
    left, right = (values[traced.positions[side]] for side in sides.comparison.args)
    return shown(left + right * -1) if abs(one - other) * _CLOSE <= abs(one) else None


def _deciding(traced: Trace, condition: Expression, values: Sequence[Any]) -> Iterator[Expression]:
    """The comparisons that give the condition its truth value, from left to right."""

    def value(expression: Expression) -> Any:
        return values[traced.positions[expression]]

    pending, seen = [condition], set()
    while pending:
        if (part := pending.pop()) in seen:
            continue
        seen.add(part)
        if part.op in RELATIONS:
            yield part
        elif part.op in ("and", "or") and value(part) == (part.op == "or"):
            pending.append(next(arg for arg in part.args if value(arg) == value(part)))
        else:
            pending += reversed(part.args)


def shown(number: Any) -> str:
    """A rational in full, unless it is very long; or else ≈ and its first digits."""
    number = number.normal if isinstance(number, Real) else number
    if isinstance(number, Real):
        return _approximately(approximation(number, 80))
    if isinstance(number, Fraction | int):
        size = max(abs(number.numerator), number.denominator).bit_length()
        return str(number) if size <= MAX_CONSTANT_BITS else _approximately(number)
    # An algebraic number can only be compared, so its decimals come from bisection.
    high = Fraction(1)
    while not -high < number < high:
        high *= 2**8
    low = -high
    while high - low > Fraction(1, 10**13):
        middle = (low + high) / 2
        low, high = (low, middle) if number < middle else (middle, high)
    if number == (simple := low.limit_denominator(10**5)):
        return str(simple)
    return _approximately(low)


def _approximately(number: Fraction | int) -> str:
    with localcontext(prec=9):
        return f"≈{Decimal(number.numerator) / number.denominator}"
