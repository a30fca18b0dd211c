"""The kernel's functions in the symbols of the field, each with what it means."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from qifproof.notation.layout import (
    COMMA,
    Atom,
    Fenced,
    Layout,
    Script,
    infix,
    joined,
    number,
    row,
    symbol,
    words,
)
from qifproof.notation.pieces import Binds, Piece

# The letters for tables that have the name of their kind.
LETTERS = {"joint": "J", "prior": "pi", "channel": "C", "gain": "g"}

Arguments = Mapping[str, Piece]


class Measure(NamedTuple):
    """`stem` is the letter that it takes up, if any. Options that are not given are absent."""

    stem: str
    write: Callable[[Arguments], Piece]
    meaning: Callable[[Arguments], str]


_YES = words("True")
_COMBINED = {'"sum"': "sum", '"mean"': "mean"}
_SETTINGS = {"base": "base ", "outcome": "outcome ", "positive": "positive label "}
_SWITCHES = ("additive", "max_case", "combine")
_PLACEHOLDERS = LETTERS | {
    "self": "J", "confusion": "J", "system": "C", "left": "C", "right": "D", "first": "C",
    "second": "R", "c": "C", "d": "D", "size": "n", "group": "x", "stratum": "l", "rows": "J",
    "base": "b", "outcome": "y", "positive": "y",
}  # fmt: skip
_DIRECTIONS = (
    " It is the reverse flow: what the outcome tells about the group. Of Jᵀ it is the direct "
    "flow: what the group tells about the outcome."
)


def _name(text: str) -> Atom:
    return Atom("name", text)


def _applied(head: Layout, given: Arguments, *names: str, between: Atom = COMMA) -> Piece:
    listed = joined(between, (given[name].layout for name in names))
    settings = (
        row(words(f"; {lead}"), given[n].layout) for n, lead in _SETTINGS.items() if n in given
    )
    return Piece(row(head, Fenced(row(listed, *settings))))


def _marked(stem: str, below: Layout | None = None, above: Sequence[str] = ()) -> Layout:
    head: Layout = Script(_name(stem), below) if below else _name(stem)
    marks = joined(Atom("tight", ","), (Atom("tight" if len(m) == 1 else "name", m) for m in above))
    return Script(head, marks, raised=True) if above else head


def _gain(given: Arguments) -> Layout | None:
    return row(given["gain"].layout) if "gain" in given else None


def _function(
    stem: str, meaning: str, head: Layout | None = None, between: Atom = COMMA
) -> Measure:
    def write(given: Arguments) -> Piece:
        operands = (name for name in given if name not in _SETTINGS)
        return _applied(head or _name(stem), given, *operands, between=between)

    return Measure(stem, write, lambda given: meaning)


def _operator(sign: str, meaning: str) -> Measure:
    def write(given: Arguments) -> Piece:
        operands = (each.within(Binds.POWER).layout for each in given.values())
        return Piece(joined(infix(sign), operands), Binds.SUM)

    return Measure("", write, lambda given: meaning)


def _vulnerability(fences: str, above: Sequence[str], bayes: str, with_gain: str) -> Measure:
    def write(given: Arguments) -> Piece:
        operand = next(iter(given.values())).layout
        return Piece(row(_marked("V", _gain(given), above), Fenced(operand, fences)))

    return Measure("V", write, lambda given: with_gain if "gain" in given else bayes)


def _flow(given: Arguments) -> Piece:
    above = ["+" if "additive" in given else "×", *["max"] * ("max_case" in given)]
    return _applied(_marked("ℒ", _gain(given), above), given, "joint")


def _flow_meaning(given: Arguments) -> str:
    kind, sign = ("Additive", "less") if "additive" in given else ("Multiplicative", "divided by")
    case, total = "", "the mean, weighted by probability,"
    if "max_case" in given:
        case, total = "max-case ", "the largest,"
    name, best = ("g-flow", "expected gain") if "gain" in given else ("Bayes flow", "chance")
    goal = "" if "gain" in given else " of guessing the group"
    divides = "gain" in given and "additive" not in given
    undefined = " It is undefined where that is 0." if divides else ""
    return (
        f"{kind} {case}{name}: {total} over the outcomes that occur, of the best {best}{goal} "
        f"after the outcome is seen, {sign} that before.{undefined}{_DIRECTIONS}"
    )


def _capacity(given: Arguments) -> Piece:
    return _applied(_marked("ℳℒ", None, ["+" if "additive" in given else "×"]), given, "system")


def _capacity_meaning(given: Arguments) -> str:
    if "additive" in given:
        kind, formula, gains = "Additive", "1 − Σ_y min_x C[x,y]", "g ≤ 1 and V_g(π) ≥ 0"
    else:
        kind, formula, gains = "Multiplicative", "Σ_y max_x C[x,y]", "g ≥ 0 and V_g(π) > 0"
    return (
        f"{kind} capacity: {formula}. For a prior π without zeros, it is the greatest "
        f"{kind.lower()} g-flow over the gain functions with {gains}. Of a joint J, it is that of "
        "its channel, on the groups that occur: the reverse capacity, from outcome to group. Of Jᵀ "
        "it is the direct capacity."
    )


def _gap(initials: str, meaning: str, empty: str) -> Measure:
    def combined(given: Arguments) -> list[str]:
        return [_COMBINED[_literal(given["combine"])]] if "combine" in given else []

    def write(given: Arguments) -> Piece:
        head = _marked("Δ", row(_name(initials)), combined(given))
        return _applied(head, given, next(iter(given)))

    how = {"sum": "the sum", "mean": "the mean, weighted by probability,", "": "the largest"}
    whole = f"{meaning} It is undefined if {empty}."
    return Measure("Δ", write, lambda given: whole.format(how["".join(combined(given))]))


def _private(given: Arguments) -> Piece:
    below = joined(Atom("tight", ","), (given[n].layout for n in ("k", "delta") if n in given))
    return _applied(_marked("LDP", below), given, "channel")


def _private_meaning(given: Arguments) -> str:
    if "delta" in given:
        return (
            "Local differential privacy with k = e^ε and δ: for any two rows x ≠ x′, the excesses "
            "of C[x,y] over k·C[x′,y] sum to at most δ."
        )
    return "Local differential privacy with k = e^ε: C[x,y] ≤ k·C[x′,y] for all x ≠ x′ and y."


def _hockey_stick(given: Arguments) -> Piece:
    return _applied(_marked("E", row(given["k"].layout)), given, "p", "q", between=infix("‖"))


def _transposed(given: Arguments) -> Piece:
    base = given["self"].within(Binds.ATOM)
    return Piece(Script(base.layout, Atom("number", "T"), raised=True), Binds.POWER)


def _distribution(given: Arguments) -> Piece:
    return Piece(
        row(given["rows"].within(Binds.SUM).layout, infix("∈"), _name("𝔻")), Binds.RELATION
    )


def _dominated(given: Arguments) -> Piece:
    operands = (each.within(Binds.SUM).layout for each in given.values())
    return Piece(joined(infix("≪"), operands), Binds.RELATION)


def _rate(initials: str, meaning: str, formula: str) -> Measure:
    about = "J has true labels as rows and predictions as columns, the positive ones first"
    return _function(initials, f"{meaning}: {formula}, and undefined where that is 0/0. {about}.")


_AGAINST = infix("‖")
MEASURES: dict[str, Measure] = {
    "vulnerability": _vulnerability(
        "()",
        (),
        "Bayes vulnerability, the best chance of guessing the group at once: max_x π[x].",
        "g-vulnerability, the best expected gain: max_w Σ_x π[x]·g[w,x].",
    ),
    "posterior_vulnerability": _vulnerability(
        "[]",
        (),
        "Posterior Bayes vulnerability, once the outcome is seen: Σ_y max_x J[x,y].",
        "Posterior g-vulnerability, once the outcome is seen: Σ_y max_w Σ_x J[x,y]·g[w,x].",
    ),
    "max_case_vulnerability": _vulnerability(
        "[]",
        ["max"],
        "Max-case Bayes vulnerability: the largest P(x | y), over the outcomes y that occur.",
        "Max-case g-vulnerability: the largest Σ_x P(x | y)·g[w,x], over the actions w and the "
        "outcomes y that occur.",
    ),
    "bayes_flow": Measure("ℒ", _flow, _flow_meaning),
    "g_flow": Measure("ℒ", _flow, _flow_meaning),
    "capacity": Measure("ℳℒ", _capacity, _capacity_meaning),
    "parity_gap": _gap(
        "SP",
        "The statistical parity gap: max_x P(y | x) − min_x P(y | x), for the outcome y that is "
        "named, or else that at which it is largest.",
        "a group of a joint is empty",
    ),
    "conditional_parity_gap": _gap(
        "CP",
        "Conditional parity: {} of the parity gaps within strata.",
        "a group is empty in some stratum",
    ),
    "equal_opportunity_gap": _gap(
        "EOpp",
        "Equal opportunity: the largest gap between groups in the rate of true positives. The "
        "strata are the true labels, and the first is positive unless another is named.",
        "a group has no positive label",
    ),
    "equalized_odds_gap": _gap(
        "EO",
        "Equalized odds: {} of the parity gaps within true labels, which are the strata.",
        "a group lacks some label",
    ),
    "sufficiency_gap": _gap(
        "Suf",
        "Sufficiency: {} of the gaps in the true label among those with one prediction.",
        "a group never gets some prediction",
    ),
    "false_negative_rate": _rate("FNR", "False negative rate", "FN/(TP + FN)"),
    "false_positive_rate": _rate("FPR", "False positive rate", "FP/(FP + TN)"),
    "negative_predictive_value": _rate("NPV", "Negative predictive value", "TN/(FN + TN)"),
    "positive_predictive_value": _rate("PPV", "Positive predictive value", "TP/(TP + FP)"),
    "entropy": _function(
        "H",
        "Shannon entropy: −Σ_x π[x]·log π[x], with 0·log 0 = 0, in nats unless a base is named. Of "
        "a joint, it is that of the pair.",
    ),
    "conditional_entropy": _function(
        "H",
        "Conditional entropy of the row X given the column Y, in nats unless a base is named.",
        _marked("H", row(_name("X"), Atom("tight", "|"), _name("Y"))),
    ),
    "mutual_information": _function(
        "I", "Mutual information of row and column, in nats unless a base is named."
    ),
    "kl_divergence": _function(
        "KL",
        "Kullback–Leibler divergence: Σ_x p[x]·log(p[x]/q[x]), over the x with p[x] > 0, in nats "
        "unless a base is named. It is undefined where it would be infinite.",
        between=_AGAINST,
    ),
    "chi_squared": _function(
        "chi",
        "The χ² divergence: Σ_x (p[x] − q[x])²/q[x], over the x with q[x] > 0. It is undefined if "
        "p[x] > 0 for any other x.",
        Script(_name("χ"), Atom("number", "2"), raised=True),
        _AGAINST,
    ),
    "hockey_stick": Measure(
        "E", _hockey_stick, lambda given: "The hockey-stick divergence: Σ_x max(p[x] − k·q[x], 0)."
    ),
    "total_variation": _function("TV", "Total variation: half of Σ_x |p[x] − q[x]|."),
    "squared_hellinger": _function(
        "",
        "The squared Hellinger distance: 1 − Σ_x √(p[x]·q[x]).",
        Script(_name("Hel"), Atom("number", "2"), raised=True),
    ),
    "is_dominated": Measure("", _dominated, lambda given: "p is 0 wherever q is."),
    "dobrushin": _function(
        "eta", "Dobrushin's coefficient: the largest total variation between two rows.", _name("η")
    ),
    "bayes_security": _function(
        "",
        "Bayes security: 1 less the largest total variation between two rows.",
        _marked("β", None, ["*"]),
    ),
    "is_ldp": Measure("LDP", _private, _private_meaning),
    "ldp_ratio": _function(
        "",
        "The least k = e^ε ≥ 1 for which the channel is locally differentially private. It is "
        "undefined where there is none.",
        _marked("k", row(_name("LDP"))),
    ),
    "lift": _function(
        "", "The largest P(x,y)/(P(x)·P(y)), over groups and outcomes that occur.", _name("lift")
    ),
    "randomized_response": _function(
        "RR", "Randomised response on n values: the truth is k times as likely as each other value."
    ),
    "mix": _function("", "The mixture t·a + (1 − t)·b, for t from 0 to 1.", _name("mix")),
    "parallel": _operator("‖", "Both channels run on the same secret: C[x,y]·D[x,z]."),
    "tensor": _operator("⊗", "Independent inputs and outputs: C[x,y]·D[x′,y′]."),
    "cascade": _operator("·", "The cascade, in which the output of C is fed to R."),
    "pushforward": _operator("·", "The distribution of the channel's output."),
    "is_distribution": Measure(
        "𝔻", _distribution, lambda given: "The entries are at least 0, and sum to 1."
    ),
    "Joint.from_channel": _operator("▷", "The joint with entries π[x]·C[x,y]."),
    "Joint.T": Measure(
        "", _transposed, lambda given: "The transpose: groups and outcomes exchanged."
    ),
    "Joint.prior": _function("prior", "The row sums: the distribution of the groups."),
    "Joint.channel": _function(
        "channel", "Each row divided by its sum: P(y | x). It is undefined if a row is empty."
    ),
    "StratifiedJoint.T": Measure(
        "", _transposed, lambda given: "Of a three-way joint: strata and outcomes exchanged."
    ),
    "StratifiedJoint.marginal": _function(
        "marginal", "The joint of groups and outcomes, summed over the strata."
    ),
    "StratifiedJoint.weights": _function("weights", "The probability of each stratum."),
    "StratifiedJoint.given": _function(
        "within", "The joint of groups and outcomes in stratum l. It is undefined if that is empty."
    ),
    "StratifiedJoint.confusion": _function(
        "confusion",
        "The joint of strata and outcomes in group x. It is undefined if that is empty.",
    ),
}


def _literal(piece: Piece) -> str:
    return piece.layout.text if isinstance(piece.layout, Atom) else ""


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
        _literal(given[name]) in _COMBINED if name == "combine" else given[name].layout == _YES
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
