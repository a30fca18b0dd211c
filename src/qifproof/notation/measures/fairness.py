"""The gaps of fairness, and the rates of a confusion matrix."""

from qifproof.notation.layout import row
from qifproof.notation.measures.forms import (
    COMBINED,
    Arguments,
    Measure,
    applied,
    as_function,
    letter,
    literal,
    marked,
)
from qifproof.notation.pieces import Piece


def _gap(initials: str, meaning: str, empty: str) -> Measure:
    def combined(given: Arguments) -> list[str]:
        return [COMBINED[literal(given["combine"])]] if "combine" in given else []

    def write(given: Arguments) -> Piece:
        head = marked("Δ", row(letter(initials)), combined(given))
        return applied(head, given, next(iter(given)))

    how = {"sum": "the sum", "mean": "the mean, weighted by probability,", "": "the largest"}
    whole = f"{meaning} It is undefined if {empty}."
    return Measure("Δ", write, lambda given: whole.format(how["".join(combined(given))]))


def _rate(initials: str, meaning: str, formula: str) -> Measure:
    about = "J has true labels as rows and predictions as columns, the positive ones first"
    return as_function(initials, f"{meaning}: {formula}, and undefined where that is 0/0. {about}.")


MEASURES = {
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
}
