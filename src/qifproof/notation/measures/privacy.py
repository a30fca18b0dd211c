"""Differential privacy and its relatives."""

from functools import partial

from qifproof.notation.layout import COMMA, Atom, Fenced, in_script, joined, row, words
from qifproof.notation.measures.forms import (
    Arguments,
    Measure,
    applied,
    as_function,
    letter,
    marked,
)
from qifproof.notation.pieces import Binds, Piece


def _private(initials: str, given: Arguments) -> Piece:
    """C is (ε, δ)-LDP, or else LDP_{k,δ}(C)."""
    levels = [given[name] for name in ("epsilon", "k", "delta") if name in given]
    among = [words(" for "), given["adjacent"].layout] if "adjacent" in given else []
    channel, layouts = given["channel"], [level.layout for level in levels]
    if "epsilon" not in given:
        head = marked(initials, joined(Atom("tight", ","), layouts))
        return Piece(row(head, Fenced(row(channel.layout, *among))))
    level = Fenced(joined(COMMA, layouts)) if levels[1:] else levels[0].within(Binds.ATOM).layout
    said = row(channel.within(Binds.SUM).layout, words(" is "), level, words(f"-{initials}"))
    return Piece(row(said, *among), Binds.RELATION)


def _private_meaning(given: Arguments) -> str:
    kind, rows = "Local differential privacy", "any two rows x ≠ x′"
    if "adjacent" in given:
        kind, rows = "Differential privacy", "any rows x and x′, in that order, that adj relates"
    level, factor = ("", "e^ε") if "epsilon" in given else (" with k = e^ε", "k")
    if "delta" in given:
        return (
            f"{kind}{level}{' and δ' * bool(level)}: for {rows}, the excesses of C[x,y] over "
            f"{factor}·C[x′,y] sum to at most δ."
        )
    return f"{kind}{level}: C[x,y] ≤ {factor}·C[x′,y] for {rows} and every y."


def _response(given: Arguments) -> Piece:
    if "epsilon" in given:
        return applied(marked("RR", row(in_script(given["epsilon"].layout))), given, "size")
    return applied(letter("RR"), given, "size", "k")


def _response_meaning(given: Arguments) -> str:
    factor = "e^ε" if "epsilon" in given else "k"
    return (
        f"Randomised response on n values: the truth is {factor} times as likely as each other "
        "value."
    )


def _pointwise(given: Arguments) -> Piece:
    return applied(marked("ℓ", row(given["joint"].layout)), given, "y")


MEASURES = {
    "bayes_security": as_function(
        "",
        "Bayes security: 1 less the largest total variation between two rows.",
        marked("β", None, ["*"]),
    ),
    "is_ldp": Measure("LDP", partial(_private, "LDP"), _private_meaning),
    "is_dp": Measure("DP", partial(_private, "DP"), _private_meaning),
    "pointwise_leakage": Measure(
        "ℓ",
        _pointwise,
        lambda given: (
            "Pointwise maximal leakage: log max_x P(x | y)/P(x), over the x that occur. "
            "It is undefined unless the outcome y occurs."
        ),
    ),
    "ldp_ratio": as_function(
        "",
        "The least k = e^ε ≥ 1 for which the channel is locally differentially private. It is "
        "undefined where there is none.",
        marked("k", row(letter("LDP"))),
    ),
    "lift": as_function(
        "", "The largest P(x,y)/(P(x)·P(y)), over groups and outcomes that occur.", letter("lift")
    ),
    "randomized_response": Measure("RR", _response, _response_meaning),
}
