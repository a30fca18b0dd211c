"""What the criteria guarantee against an attack that guesses the group S from the prediction R.

The excerpt announces such guarantees, but ends before it states one. So each of these extends it.
"""

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    any_of,
    assume,
    bundled,
    cascade,
    channels,
    for_all,
    iff,
    lemma,
    parity_gap,
    posterior_vulnerability,
    sum_over,
    total_variation,
    use,
    where,
)
from qifproof.rv import independent, random_variables

from ._source import EXCERPT

PARITY = EXCERPT.extends("Demographic parity", key="parity-level")
ODDS = EXCERPT.extends("Equality of odds", key="odds-definitions-agree")
CLASSIFIERS = channels("n", "m")


def balanced_accuracy(classifier, attack):
    """The mean, over the two groups, of the chance that the attack names the group."""
    guesses = cascade(classifier, attack)
    return (guesses[0, 0] + guesses[1, 1]) / 2


def likeliest_group(classifier):
    """The attack that names the group in which the prediction it sees is more frequent."""
    firsts = [where(first >= second, 1, 0) for first, second in classifier.columns]
    return Channel([first, 1 - first] for first in firsts)


def best_balanced_accuracy(classifier):
    """The posterior Bayes vulnerability under a uniform prior."""
    uniform = Prior.uniform(classifier.axes[0])
    return posterior_vulnerability(Joint.from_channel(uniform, classifier))


@lemma(classifier=channels(2, 2), attack=channels(2, 2), source=PARITY)
def best_attack_has_balanced_accuracy_half_one_plus_gap(classifier, attack):
    """The best attack on S from Ŷ, randomised ones included, has balanced accuracy (1 + γ)/2.

    That is the posterior Bayes vulnerability under a uniform prior. The excerpt announces a
    guarantee against attribute inference, but ends before stating it; this formula is not its own.
    """
    best = (1 + parity_gap(classifier)) / 2
    return all_of(
        balanced_accuracy(classifier, attack) <= best,
        balanced_accuracy(classifier, likeliest_group(classifier)) == best,
        posterior_vulnerability(Joint.from_channel(Prior.uniform(2), classifier)) == best,
    )


@lemma(classifier=CLASSIFIERS, attack=channels("m", "n"), source=PARITY)
def no_attack_beats_the_best_balanced_accuracy(classifier, attack):
    """No attack on the group has a balanced accuracy above V(uniform ▷ C), the Bayes guess's."""
    (groups, _), guesses = classifier.axes, cascade(classifier, attack)
    accuracy = sum_over(groups, lambda s: guesses[s, s]) / groups.size
    return accuracy <= best_balanced_accuracy(classifier)


@lemma(classifier=CLASSIFIERS, source=PARITY)
def parity_holds_iff_no_attack_beats_guessing(classifier):
    """Among n groups, parity holds iff no attack on the group has balanced accuracy above 1/n."""
    groups, _ = classifier.axes

    def only_guesses(attack):
        guesses = cascade(classifier, attack)
        return sum_over(groups, lambda s: guesses[s, s]) / groups.size <= 1 / groups.size

    return iff(parity_gap(classifier) == 0, for_all(channels("m", "n"), only_guesses))


@lemma(classifier=channels(2, "m"), source=PARITY)
def best_balanced_accuracy_is_half_one_plus_total_variation(classifier):
    """With two groups and any classes, the best attack has balanced accuracy (1 + TV)/2."""
    distance = total_variation(classifier[0], classifier[1])
    return best_balanced_accuracy(classifier) == (1 + distance) / 2


@lemma(classifier=channels(2, 3), source=PARITY)
def the_gap_gives_the_best_attack_on_three_classes(classifier):
    """With two groups and three classes, the best attack has balanced accuracy (1 + γ)/2."""
    return best_balanced_accuracy(classifier) == (1 + parity_gap(classifier)) / 2


@lemma(classifier=channels(2, 4), source=PARITY, expect="refuted")
def the_gap_gives_the_best_attack_on_four_classes(classifier):
    """With two groups and four classes, the best attack has balanced accuracy (1 + γ)/2.

    It fails because γ is the gap of one class, and an attack can add those of two.
    """
    return best_balanced_accuracy(classifier) == (1 + parity_gap(classifier)) / 2


def by_the_exclusion(S, Y, R):
    use(bundled("independence_and_separation_need_equal_base_rates"), S=S, Y=Y, R=R)


@lemma(
    S=random_variables("n"),
    Y=random_variables(2),
    R=random_variables("l"),
    source=[
        ODDS,
        EXCERPT.extends("Remarks on demographic parity", key="parity-forces-unequal-errors"),
    ],
    by=by_the_exclusion,
)
def equalized_odds_seldom_hides_the_group(S, Y, R):
    """With two labels, equalized odds hides S only if base rates are equal or R is useless."""
    assume(independent(R, S, given=Y), independent(R, S))
    return any_of(independent(Y, S), independent(R, Y))


@lemma(
    S=random_variables(2),
    Y=random_variables(3),
    R=random_variables(2),
    source=ODDS,
    expect="refuted",
)
def equalized_odds_seldom_hides_the_group_with_three_labels(S, Y, R):
    """With three labels, equalized odds hides S only if base rates are equal or R is useless.

    It fails because two different mixtures of three labels can get the same predictions.
    """
    assume(independent(R, S, given=Y), independent(R, S))
    return any_of(independent(Y, S), independent(R, Y))
