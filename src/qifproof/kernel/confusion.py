"""Rates of a confusion matrix: a joint with true labels as rows and predictions as columns.

Index 0 is the positive class. A rate among cases of probability 0 is undefined.
"""

from qifproof.kernel.matrices import Joint, divisor, expect
from qifproof.logic.operations import Scalar, named
from qifproof.logic.runs import misuse


def _cells(confusion: Joint) -> tuple[Scalar, ...]:
    if (shape := "×".join(map(str, expect(Joint, confusion).axes))) != "2×2":
        raise misuse(f"this rate needs a 2×2 confusion matrix, not {shape}")
    return tuple(confusion.entries)


@named
def positive_predictive_value(confusion: Joint) -> Scalar:
    """PPV = TP / (TP + FP)."""
    tp, _, fp, _ = _cells(confusion)
    return tp / divisor(tp + fp, "no prediction is positive, so PPV is undefined")


@named
def negative_predictive_value(confusion: Joint) -> Scalar:
    """NPV = TN / (FN + TN)."""
    _, fn, _, tn = _cells(confusion)
    return tn / divisor(fn + tn, "no prediction is negative, so NPV is undefined")


@named
def false_negative_rate(confusion: Joint) -> Scalar:
    """FNR = FN / (TP + FN)."""
    tp, fn, _, _ = _cells(confusion)
    return fn / divisor(tp + fn, "no label is positive, so FNR is undefined")


@named
def false_positive_rate(confusion: Joint) -> Scalar:
    """FPR = FP / (FP + TN)."""
    _, _, fp, tn = _cells(confusion)
    return fp / divisor(fp + tn, "no label is negative, so FPR is undefined")
