"""Chapter 7, against the count tables that `qifproof replicate` stored in runs/counts.json."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from qifproof import Comparison, observation
from qifproof.replication import findings
from qifproof.replication.results import Results, load_results

from ._source import THESIS


@cache
def _counts() -> Results:
    return load_results(Path(__file__).parent / "runs" / "counts.json")


@observation(source=THESIS.states("Table 7.1"))
def adult_sizes() -> Iterator[Comparison]:
    """The size of the Adult data, of its positive class and of its groups.

    Each count must match exactly. The printed 22654 positives are the rows whose label is
    literally `<=50K`. The file adult.test writes `<=50K.`, so all its rows appear to have been
    given one label. That would affect every result on Adult, and not this count alone. The cause
    is inferred from that match; the thesis's code was not seen.
    """
    return findings.sizes(_counts(), "corrected", dataset="Adult")


@observation(source=THESIS.states("Table 7.2"))
def german_sizes() -> Iterator[Comparison]:
    """The size of the German credit data, of its positive class and of its groups.

    Each count must match exactly. One column holds both sex and marital status. The printed 452
    is everyone but the single men (code A93); the women are codes A92 and A95. That would affect
    the results on German by sex. The cause is inferred from that match; the thesis's code was
    not seen.
    """
    return findings.sizes(_counts(), "corrected", dataset="German")


@observation(source=THESIS.states("Table 7.3"))
def compas_sizes() -> Iterator[Comparison]:
    """The size of the COMPAS data, of its positive class and of its groups.

    Each count must match exactly. The printed 3172 rows appear to be a misprint for 6172: the
    same table has a group of 4997. The filter on the rows is inferred from the counts that match,
    and the choice of the 12 columns is a guess; the thesis's code was not seen.
    """
    return findings.sizes(_counts(), "corrected", dataset="COMPAS")


@observation(source=THESIS.states("Table 7.4"))
def communities_sizes() -> Iterator[Comparison]:
    """The size of the Communities and Crime data, of its positive class and of its groups.

    Each count must match exactly. The preprocessing is inferred from the text and from these
    counts; the thesis's code was not seen.
    """
    return findings.sizes(_counts(), "corrected", dataset="Communities")


@observation(source=THESIS.states("Section 7.2.6", key="correlations"))
def flows_and_parity_correlate() -> Iterator[Comparison]:
    """Direct flow, reverse flow and the parity gap are highly correlated.

    Pearson's r over all runs must be within 0.02 of the printed value. Much of it comes from
    the Communities runs, which lie far from the rest. The preprocessing is inferred from
    the printed counts; the thesis's code was not seen, nor were its seeds.
    """
    return findings.correlations(_counts(), "thesis")


@observation(source=THESIS.states("Section 7.2.2", key="baseline-correlation"))
def baseline_flows_correlate() -> Iterator[Comparison]:
    """Between the groups and the true labels, direct and reverse flow have correlation 0.9395.

    No classifier or split is involved, so Pearson's r over the 11 pairs of data set and feature
    must round to the printed value. That value is also the one of Section 7.2.6, which is about
    the classifiers, and may have been copied from there. That is an inference, as is the
    preprocessing, which matches the printed counts; the thesis's code was not seen.
    """
    return findings.baseline_correlation(_counts(), "thesis")


@observation(source=THESIS.states("Figure 7.4", key="dataset-order"))
def communities_flows_most_and_german_least() -> Iterator[Comparison]:
    """Communities has the highest flow, and German the lowest.

    The mean over a data set's runs must be strictly highest, or lowest, in both directions. The
    caption of Figure 7.5 differs: it puts German's mean slightly above Adult's and COMPAS's. The
    preprocessing is inferred from the printed counts; the thesis's code was not seen.
    """
    return findings.dataset_order(_counts(), "thesis")


@observation(source=THESIS.states("Figure 7.9", key="naive-bayes-never-more"))
def naive_bayes_never_flows_more_than_random_forest() -> Iterator[Comparison]:
    """There is no case where naive Bayes has more flow than random forest.

    No naive Bayes run may have more flow, in either direction, than the random forest run on the
    same data set, feature and split. The preprocessing is inferred from the printed counts; the
    thesis's code was not seen.
    """
    return findings.naive_bayes_never_more(_counts(), "thesis")


@observation(source=THESIS.states("Figure 7.4", key="points-in-region"))
def every_run_lies_in_the_feasible_region() -> Iterator[Comparison]:
    """The two flows of every run satisfy the inequalities of Lemma 1.

    The lemma holds for every joint, so a run outside would reveal a fault in the measurement.
    The runs are this project's own, with a preprocessing inferred from the printed counts; the
    thesis's code was not seen.
    """
    return findings.points_in_region(_counts(), "thesis")


@observation(source=THESIS.reads("Figure 7.15", key="reverse-capacity-is-steady"))
def reverse_capacity_is_steady_across_thresholds() -> Iterator[Comparison]:
    """As the threshold between the groups moves, reverse capacity varies less than direct capacity.

    The caption says "roughly the same". The rule is ours, and was set after the run. The sweep's
    classifier is a guess; the thesis's code was not seen.
    """
    return findings.steady_across_thresholds(_counts(), "thesis")


@observation(source=THESIS.reads("Figure 7.16", key="direct-capacity-is-steady"))
def direct_capacity_is_steady_across_balances() -> Iterator[Comparison]:
    """As the share of positives moves, direct capacity varies less than reverse capacity.

    The caption says "approximately the same". The rule is ours, and was set after the run. The
    sweep's classifier is a guess; the thesis's code was not seen.
    """
    return findings.steady_across_balances(_counts(), "thesis")
