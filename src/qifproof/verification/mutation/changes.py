"""The kinds of change to a claim, and the parts of it that they touch."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, cast

from qifproof.kernel.tables import Table
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.tracing import Trace
from qifproof.lemmas.variables import Power
from qifproof.logic.expressions import GUARDED, Expression, Formula, parts_first, replaced
from qifproof.logic.functions.convex import CONVEX
from qifproof.logic.operators import COMPARISONS
from qifproof.logic.quantifiers import (
    EVERY,
    EXTREMA,
    INFIMUM,
    OVER_DOMAINS,
    SOME,
    SUPREMUM,
    quantified,
)
from qifproof.logic.reals import sign
from qifproof.logic.recording import Entry

Kind = Literal["hypothesis", "strictness", "constant", "size", "bound", "direction", "order"]

STRICT = {"le": "lt", "ge": "gt"}
LAX = {"lt": "le", "gt": "ge"}
_MEASURES = ("qifproof.kernel.", "qifproof.lemmas.optima")
_MONOTONE = ("and", "or", "named", "for_all", "for_some", SOME, "add", "max", "min", INFIMUM)
_SLOPES = {
    **dict.fromkeys(["not", "neg"], (-1,)),
    **dict.fromkeys(["implies", EVERY, SUPREMUM, "ge", "gt"], (-1, 1)),
    **dict.fromkeys(["sub", "le", "lt"], (1, -1)),
}


class Rewrite(NamedTuple):
    """In the trace's entry number `entry`, the condition `before` gives way to `after`.

    `inner` has the parts of it that change, each with its new form. An obligation that has such a
    part, as the guard of a `where=` or in a divisor, changes with it. `needs` are new obligations,
    and `term` is a bound that it puts in.
    """

    kind: Kind
    entry: int
    before: Expression
    after: Expression
    inner: tuple[tuple[Expression, Expression], ...] = ()
    needs: tuple[Entry, ...] = ()
    term: Expression | None = None


class NewDomain(NamedTuple):
    """A variable, of the claim or of one of its quantifiers, ranges over another domain."""

    kind: Kind
    variable: str
    domain: Domain
    description: str


class Assumption(NamedTuple):
    """A new hypothesis, before entry number `entry`.

    If it says that each entry of a table is `positive`, the `description` is what that means.
    """

    kind: Kind
    entry: int
    condition: Formula
    positive: Table | None = None
    description: str = ""


Change = Rewrite | NewDomain | Assumption


def rewrites(
    kind: Kind, traced: Trace, entry: int, new: Mapping[Expression, Expression]
) -> list[Rewrite]:
    """One for each conjunct of the entry in which a comparison gives way to its `new` one."""
    found = []
    for before in conjuncts(cast(Formula, traced.entries[entry].condition)):
        inner = tuple((old, new[old]) for old in new.keys() & parts_first(before, own_parts))
        after = before
        for old, changed in inner:
            after = replaced(after, old, changed)
        found += [Rewrite(kind, entry, before, after, inner)] * (after is not before)
    return found


def own_parts(expression: Expression) -> Sequence[Expression]:
    """The kernel's measures are what a claim is about, so they stay as they are. So do indices."""
    if expression.value is GUARDED:
        return expression.args[:2]  # The author did not write the value outside the guard.
    if expression.op == CONVEX.name:
        return expression.args[:1]  # The others only say which function it is.
    if expression.op in OVER_DOMAINS:
        return expression.args[:2]  # Its guard and its body.
    return () if is_measure(expression) or expression.op == "at" else expression.args


def is_measure(expression: Expression) -> bool:
    return expression.op == "named" and expression.value.function.__module__.startswith(_MEASURES)


def conjuncts(condition: Expression, through: str = "") -> list[Expression]:
    def inside(part: Expression) -> Sequence[Expression]:
        return own_parts(part) if part.op in ("and", "named", through) else ()

    return [
        part for part in parts_first(condition, inside) if part.op != "and" and not inside(part)
    ]


def roles(condition: Expression, role: int) -> dict[Expression, int]:
    """The `polarities` of its comparisons."""
    each = polarities(condition, role)
    return {part: each[part] for part in each if part.op in COMPARISONS}


def polarities(condition: Expression, role: int) -> dict[Expression, int]:
    """For each condition in it: 1 if it is claimed, −1 if it is supposed, and 0 if it is both.

    A term has 1 if a greater value would ask more, −1 if it would ask less, and 0 if that varies.
    """
    found, order = {condition: role}, list(parts_first(condition, own_parts))
    for whole in reversed(order):
        for index, part in enumerate(own_parts(whole)):
            inherited = found[whole] * _slope(whole, index)
            found[part] = inherited if found.get(part, inherited) == inherited else 0
    return {part: found[part] for part in order}


def _slope(whole: Expression, index: int) -> int:
    """How the polarity of an expression passes to this part of it."""
    if whole.op in _MONOTONE:
        return 1
    if whole.op in ("mul", "div") and len(whole.args) == 2 and (whole.op, index) != ("div", 1):
        factor = whole.args[1 - index]
        return sign(factor.value) if factor.op == "const" else 0
    return _SLOPES[whole.op][index] if whole.op in _SLOPES else 0


def asks_more_if_wider(op: str, role: int) -> bool:
    """Whether a quantifier in this role makes the claim say more when its domain grows."""
    return (op, role) in ((EVERY, 1), (SUPREMUM, 1), (SOME, -1), (INFIMUM, -1))


def opened(root: Expression) -> Expression:
    """As if the domain of each quantifier had one element, which its variable then stands for."""
    while each := quantifiers_in(root):
        own = quantified(each[-1])
        inside = own.body
        if own.is_guarded and own.op not in EXTREMA:
            inside = Formula("implies" if own.op == EVERY else "and", own.guard, own.body)
        root = replaced(root, each[-1], inside)
    return root


def quantifiers_in(root: Expression) -> list[Expression]:
    """Those over a domain, extrema included. The inner ones come first."""
    return [part for part in parts_first(root) if part.op in OVER_DOMAINS]


def powers_in(traced: Trace, root: Expression) -> list[Power]:
    """Those of tables, with a variable exponent."""
    owners = filter(None, map(traced.variables.owner, parts_first(root)))
    return [variable.power for variable in dict.fromkeys(v for v, _ in owners) if variable.power]


def is_closed(traced: Trace, expression: Expression) -> bool:
    """Whether it needs no binder around it, of an index or of a variable."""
    variables = traced.variables
    own = variables.names_of(variables.each[name] for name in traced.claim.domains)
    return not expression.free and variables.free_in(expression) <= own
