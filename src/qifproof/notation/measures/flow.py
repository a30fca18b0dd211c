"""Vulnerabilities, flows and capacities."""

from collections.abc import Sequence

from qifproof.notation.layout import (
    Fenced,
    Layout,
    row,
)
from qifproof.notation.measures.forms import (
    Arguments,
    Measure,
    applied,
    marked,
)
from qifproof.notation.pieces import Piece

_DIRECTIONS = (
    " It is the reverse flow: what the outcome tells about the group. Of Jᵀ it is the direct "
    "flow: what the group tells about the outcome."
)


def _gain(given: Arguments) -> Layout | None:
    return row(given["gain"].layout) if "gain" in given else None


def _vulnerability(fences: str, above: Sequence[str], bayes: str, with_gain: str) -> Measure:
    def write(given: Arguments) -> Piece:
        operand = next(iter(given.values())).layout
        return Piece(row(marked("V", _gain(given), above), Fenced(operand, fences)))

    return Measure("V", write, lambda given: with_gain if "gain" in given else bayes)


def _flow(given: Arguments) -> Piece:
    above = ["+" if "additive" in given else "×", *["max"] * ("max_case" in given)]
    return applied(marked("ℒ", _gain(given), above), given, "joint")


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
    return applied(marked("ℳℒ", None, ["+" if "additive" in given else "×"]), given, "system")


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


MEASURES = {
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
}
