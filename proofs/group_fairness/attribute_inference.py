"""What demographic parity guarantees against an attack that guesses S from Ŷ."""

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    cascade,
    channels,
    lemma,
    parity_gap,
    posterior_vulnerability,
    where,
)

from ._source import EXCERPT


def balanced_accuracy(classifier, attack):
    """The mean, over the two groups, of the chance that the attack names the group."""
    guesses = cascade(classifier, attack)
    return (guesses[0, 0] + guesses[1, 1]) / 2


def likeliest_group(classifier):
    """The attack that names the group in which the prediction it sees is more frequent."""
    firsts = [where(first >= second, 1, 0) for first, second in classifier.columns]
    return Channel([first, 1 - first] for first in firsts)


@lemma(
    classifier=channels(2, 2),
    attack=channels(2, 2),
    source=EXCERPT.see("Demographic parity", key="parity-level"),
)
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
