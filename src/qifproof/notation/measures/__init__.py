"""The kernel's functions in the symbols of the field, each with what it means.

forms.py   what an entry says, and the forms that several share
flow.py, fairness.py, information.py, privacy.py   the entries of each subject
"""

import inspect
from collections.abc import Sequence
from typing import Any

from qifproof.notation.layout import (
    Atom,
    Layout,
    Script,
    infix,
    joined,
    number,
    row,
    symbol,
    to_the,
    words,
)
from qifproof.notation.measures import fairness, flow, information, privacy
from qifproof.notation.measures.forms import (
    COMBINED,
    Arguments,
    Measure,
    as_function,
    as_operator,
    letter,
    literal,
)
from qifproof.notation.pieces import Binds, Piece

# The letters for tables that have the name of their kind.
LETTERS = {"joint": "J", "prior": "pi", "channel": "C", "gain": "g"}

_YES = words("True")
_SWITCHES = ("additive", "max_case", "combine")
_PLACEHOLDERS = LETTERS | {
    "self": "J", "confusion": "J", "system": "C", "left": "C", "right": "D", "first": "C",
    "second": "R", "c": "C", "d": "D", "size": "n", "group": "x", "stratum": "l", "rows": "J",
    "base": "b", "outcome": "y", "positive": "y", "order": "alpha", "table": "T",
    "adjacent": "adj",
}  # fmt: skip


def _transposed(given: Arguments) -> Piece:
    base = given["self"].within(Binds.ATOM)
    return Piece(Script(base.layout, Atom("number", "T"), raised=True), Binds.POWER)


def _distribution(given: Arguments) -> Piece:
    return Piece(
        row(given["rows"].within(Binds.SUM).layout, infix("∈"), letter("𝔻")), Binds.RELATION
    )


def _refines(given: Arguments) -> Piece:
    sides = (each.within(Binds.SUM).layout for each in given.values())
    return Piece(joined(infix("⊑"), sides), Binds.RELATION)


def _power(sign: str, meaning: str) -> Measure:
    def write(given: Arguments) -> Piece:
        base, count = given.values()
        above = row(Atom("tight", sign), count.within(Binds.ATOM).layout)
        return Piece(to_the(base.within(Binds.ATOM).layout, above), Binds.POWER)

    return Measure("", write, lambda given: meaning)


MEASURES: dict[str, Measure] = {
    **flow.MEASURES,
    **fairness.MEASURES,
    **information.MEASURES,
    **privacy.MEASURES,
    "mix": as_function("", "The mixture t·a + (1 − t)·b, for t from 0 to 1.", letter("mix")),
    "parallel": as_operator("‖", "Both channels run on the same secret: C[x,y]·D[x,z]."),
    "tensor": as_operator("⊗", "Independent inputs and outputs: C[x,y]·D[x′,y′]."),
    "tensor_power": _power("⊗", "The n-th tensor power: n independent copies."),
    "parallel_power": _power("‖", "n independent runs of the channel on one secret."),
    "refines": Measure(
        "",
        _refines,
        lambda given: "Refinement: b is a post-processing of a, so b = a·R for some channel R.",
    ),
    "cascade": as_operator("·", "The cascade, in which the output of C is fed to R."),
    "pushforward": as_operator("·", "The distribution of the channel's output."),
    "is_distribution": Measure(
        "𝔻", _distribution, lambda given: "The entries are at least 0, and sum to 1."
    ),
    "Joint.from_channel": as_operator("▷", "The joint with entries π[x]·C[x,y]."),
    "Joint.T": Measure(
        "", _transposed, lambda given: "The transpose: groups and outcomes exchanged."
    ),
    "Joint.prior": as_function("prior", "The row sums: the distribution of the groups."),
    "Joint.channel": as_function(
        "channel", "Each row divided by its sum: P(y | x). It is undefined if a row is empty."
    ),
    "StratifiedJoint.T": Measure(
        "", _transposed, lambda given: "Of a three-way joint: strata and outcomes exchanged."
    ),
    "StratifiedJoint.marginal": as_function(
        "marginal", "The joint of groups and outcomes, summed over the strata."
    ),
    "StratifiedJoint.weights": as_function("weights", "The probability of each stratum."),
    "StratifiedJoint.given": as_function(
        "within", "The joint of groups and outcomes in stratum l. It is undefined if that is empty."
    ),
    "StratifiedJoint.confusion": as_function(
        "confusion",
        "The joint of strata and outcomes in group x. It is undefined if that is empty.",
    ),
}


def is_default(function: Any, name: str, setting: Piece) -> bool:
    """Whether the option might as well not have been given."""
    parameter = inspect.signature(function).parameters.get(name)
    default = parameter.default if parameter else inspect.Parameter.empty
    if default is None or isinstance(default, bool):
        return setting.layout == words(str(default))
    if isinstance(default, str):
        return default.isalnum() and setting.layout == words(f'"{default}"')
    return isinstance(default, int) and setting.layout == number(default)


def arguments(function: Any, options: Sequence[str], parts: Sequence[Piece]) -> Arguments | None:
    """By parameter, in the function's order. None if a switch is set to something unusual."""
    count = len(parts) - len(options)
    by_name = dict(zip(options, parts[count:], strict=True))
    bound = inspect.signature(function).bind(*parts[:count], **by_name).arguments
    given = {
        name: part
        for name, part in bound.items()
        if not (is_default(function, name, part) or part.layout == words("None"))
    }
    usual = (
        literal(given[name]) in COMBINED if name == "combine" else given[name].layout == _YES
        for name in _SWITCHES
        if name in given
    )
    return given if all(usual) else None


def defined(measure: Measure, given: Arguments) -> tuple[Layout, str]:
    """The measure with these options, on tables in general, and its meaning."""
    general = {
        name: part if name in _SWITCHES else Piece(symbol(_PLACEHOLDERS.get(name, name)))
        for name, part in given.items()
    }
    return measure.write(general).layout, measure.meaning(given)
