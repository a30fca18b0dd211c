"""The results of core/subgroup_fairness.py fail without their side conditions.

S is the group, Y the true label and R the prediction.

Topic: Fairness.
"""

from qifproof import all_of, assume, implies, lemma
from qifproof.rv import P, has_full_support, independent, random_variables

GROUPS, BINARY = random_variables("n"), random_variables(2)


@lemma(S=GROUPS, Y=random_variables("m"), R=random_variables("l"), expect="refuted")
def separation_and_sufficiency_always_need_equal_base_rates(S, Y, R):
    """Separation and sufficiency hold together only with equal base rates.

    It fails because a perfect classifier has both, whatever the base rates.

    What holds instead: `separation_and_sufficiency_need_equal_base_rates`.
    """
    assume(independent(R, S, given=Y), independent(Y, S, given=R))
    return independent(Y, S)


@lemma(S=BINARY, Y=BINARY, R=BINARY, expect="refuted")
def chouldechova_theorem_at_any_predictive_value(S, Y, R):
    """Groups with equal error rates and equal PPV have equal base rates.

    This is the popular wording. It fails only where the PPV is 0 or 1.

    What holds instead: `chouldechova_theorem`.
    """
    assume(has_full_support(S, Y), P(S == 0, R == 1) > 0, P(S == 1, R == 1) > 0)
    first, second = (P(Y == 1, given=(S == s, R == 1)) for s in (0, 1))
    return implies(all_of(independent(R, S, given=Y), first == second), independent(Y, S))
