"""Chouldechova's identity, for a confusion matrix: true labels are rows, predictions columns.

Topic: Fairness.
"""

from qifproof import (
    assume,
    false_negative_rate,
    false_positive_rate,
    joints,
    lemma,
    positive_predictive_value,
)

RATES = positive_predictive_value, false_positive_rate, false_negative_rate


@lemma(confusion=joints(2, 2))
def predictive_value_ties_the_error_rates(confusion):
    """Chouldechova's identity: FPR = p/(1−p) · (1−PPV)/PPV · (1−FNR), with base rate p.

    Known as: Chouldechova's identity.
    """
    p = confusion.prior[0]
    assume(confusion[0, 0] > 0, p < 1)
    ppv, fpr, fnr = (rate(confusion) for rate in RATES)
    return fpr == p / (1 - p) * (1 - ppv) / ppv * (1 - fnr)
