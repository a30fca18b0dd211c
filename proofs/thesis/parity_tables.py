"""Section 6.2.1.1: the tables and derivatives in the proof of Theorem 3."""

from qifproof import (
    Channel,
    Joint,
    Prior,
    all_of,
    assume,
    bayes_flow,
    implies,
    lemma,
    posterior_vulnerability,
    reals,
    use,
    vulnerability,
)

from ._measures import HALF, equal
from ._source import THESIS
from .parity import SIGNS, channel_with_gap

UNIT = reals(0, 1)
PARAMETERS = {"p": UNIT, "a": UNIT, "gamma": UNIT}
TABLE = THESIS.states("Table 6.4", key="table-6.4-other-columns")
THIRD_COLUMN = THESIS.reads(
    "Table 6.4",
    note="The text that we extracted has the γ, which may not be in the thesis: the derivative and "
    "the maximum that follow the table agree with a. If the PDF has γ too, it is a misprint for a.",
)
DERIVATIVES = THESIS.states("Proof of Theorem 3", key="theorem-3-derivatives")


def system(p, a, gamma):
    """The prior (p, 1−p) pushed through the channel of Table 6.1, where that is a channel."""
    assume(a + gamma <= 1)
    return Joint.from_channel(Prior([p, 1 - p]), channel_with_gap(a, gamma))


def table_column(joint):
    """The direct prior and posterior vulnerability, additive flow and multiplicative flow."""
    direct = joint.T
    vulnerabilities = vulnerability(direct.prior), posterior_vulnerability(direct)
    return *vulnerabilities, bayes_flow(direct, additive=True), bayes_flow(direct)


def in_second_column(p, a, gamma):
    return all_of((1 - 2 * gamma) / 2 <= a, a < (1 - 2 * p * gamma) / 2)


def in_third_column(p, a, gamma):
    return all_of((1 - 2 * p * gamma) / 2 <= a, a < HALF)


def middle_posterior(p, a, gamma):
    return 2 * p * a + p * gamma - p - a + 1


@lemma(**PARAMETERS, source=THESIS.states("Table 6.2"))
def joint_and_direct_prior_with_gap(p, a, gamma):
    """The joint is that of Table 6.2, and its direct prior is (a + pγ, 1 − a − pγ)."""
    joint = system(p, a, gamma)
    rows = [[p * (a + gamma), p * (1 - a - gamma)], [(1 - p) * a, (1 - p) * (1 - a)]]
    return all_of(joint == Joint(rows), equal(joint.T.prior, a + p * gamma, 1 - a - p * gamma))


def printed_direct_channel(p, a, gamma):
    positive, negative = a + p * gamma, 1 - a - p * gamma
    return Channel(
        [
            [(p * a + p * gamma) / positive, (a - p * a) / positive],
            [(p - p * a - p * gamma) / negative, (1 - a - p + p * a) / negative],
        ]
    )


@lemma(**PARAMETERS, source=THESIS.states("Table 6.3"), expect="undefined")
def direct_channel_with_gap_as_printed(p, a, gamma):
    """For every p, a and γ, the direct channel is that of Table 6.3.

    Its rows divide by a + pγ and 1 − a − pγ, which may be 0.
    """
    joint = system(p, a, gamma)
    return printed_direct_channel(p, a, gamma) == joint.T.channel


@lemma(**PARAMETERS, source=THESIS.corrected("Table 6.3"))
def direct_channel_with_gap(p, a, gamma):
    """Table 6.3 is the direct channel if both outcomes occur: 0 < a + pγ < 1."""
    joint = system(p, a, gamma)
    assume(a + p * gamma > 0, a + p * gamma < 1)
    return printed_direct_channel(p, a, gamma) == joint.T.channel


@lemma(**PARAMETERS, source=THESIS.states("Proof of Theorem 3", key="theorem-3-cases"))
def direct_vulnerabilities_by_cases(p, a, gamma):
    """The direct vulnerabilities are as given in each case; the posterior's third never arises."""
    before, after, _, _ = table_column(system(p, a, gamma))
    low, middle, positive = (1 - 2 * gamma) / 2, (1 - 2 * p * gamma) / 2, a + p * gamma
    return all_of(
        implies(a >= middle, before == positive),
        implies(a < middle, before == 1 - positive),
        implies(all_of(a >= low, a >= HALF), after == positive),
        implies(all_of(a >= low, a < HALF), after == middle_posterior(p, a, gamma)),
        implies(a < middle, a < HALF),
        implies(all_of(a < middle, a < low), after == 1 - positive),
    )


@lemma(**PARAMETERS, source=TABLE)
def outer_columns_have_no_direct_flow(p, a, gamma):
    """The first and the last column hold: for a < (1 − 2γ)/2 or a ≥ 1/2 there is no flow."""
    column, positive = table_column(system(p, a, gamma)), a + p * gamma
    return all_of(
        implies(a < (1 - 2 * gamma) / 2, equal(column, 1 - positive, 1 - positive, 0, 1)),
        implies(a >= HALF, equal(column, positive, positive, 0, 1)),
    )


@lemma(**PARAMETERS, source=TABLE)
def second_column_of_direct_flows(p, a, gamma):
    """The second column holds: the additive flow is p(2a + 2γ − 1)."""
    assume(in_second_column(p, a, gamma))
    column = table_column(system(p, a, gamma))
    before, after = 1 - a - p * gamma, middle_posterior(p, a, gamma)
    return equal(column, before, after, p * (2 * a + 2 * gamma - 1), after / before)


@lemma(**PARAMETERS, source=THIRD_COLUMN, expect="refuted")
def third_column_additive_flow_as_printed(p, a, gamma):
    """In the third column, (1 − 2pγ)/2 ≤ a < 1/2, the additive direct flow is (1 − p)(1 − 2γ).

    The γ for a may come from reading the PDF as text, and not be in the thesis.
    """
    assume(in_third_column(p, a, gamma))
    return bayes_flow(system(p, a, gamma).T, additive=True) == (1 - p) * (1 - 2 * gamma)


@lemma(**PARAMETERS, source=THIRD_COLUMN)
def third_column_of_direct_flows(p, a, gamma):
    """The third column holds, with (1 − p)(1 − 2a) as its additive direct flow."""
    assume(in_third_column(p, a, gamma))
    column = table_column(system(p, a, gamma))
    before, after = a + p * gamma, middle_posterior(p, a, gamma)
    return equal(column, before, after, (1 - p) * (1 - 2 * a), after / before)


def difference_quotients(p, a, b, gamma):
    """How the additive and the multiplicative direct flow change from a to b."""
    start, end = (table_column(system(p, point, gamma))[2:] for point in (a, b))
    return [(last - first) / (b - a) for first, last in zip(start, end, strict=True)]


@lemma(**PARAMETERS, b=UNIT, source=[DERIVATIVES, THESIS.corrected(**SIGNS)])
def direct_flows_rise_in_the_second_column(p, a, b, gamma):
    """In the second column the derivatives in a are 2p and p(1 + 2γ − 2pγ)/(a + pγ − 1)².

    They are stated as difference quotients from a to b, which take these values as b tends to a.
    The stray e is read as γ. Neither is negative.
    """
    assume(a < b, in_second_column(p, a, gamma), in_second_column(p, b, gamma))
    use(second_column_of_direct_flows, p=p, a=a, gamma=gamma)
    use(second_column_of_direct_flows, p=p, a=b, gamma=gamma)
    quotients = difference_quotients(p, a, b, gamma)
    slope = p * (1 + 2 * gamma - 2 * p * gamma) / ((a + p * gamma - 1) * (b + p * gamma - 1))
    return all_of(equal(quotients, 2 * p, slope), slope >= 0)


@lemma(**PARAMETERS, b=UNIT, source=[DERIVATIVES, THESIS.corrected(**SIGNS)])
def direct_flows_fall_in_the_third_column(p, a, b, gamma):
    """In the third column the derivatives in a are −2(1 − p) and (p − 1)(2pγ + 1)/(a + pγ)².

    They are stated as difference quotients from a to b, which take these values as b tends to a.
    The stray x is read as γ. Neither is positive.
    """
    assume(a < b, in_third_column(p, a, gamma), in_third_column(p, b, gamma))
    use(third_column_of_direct_flows, p=p, a=a, gamma=gamma)
    use(third_column_of_direct_flows, p=p, a=b, gamma=gamma)
    quotients = difference_quotients(p, a, b, gamma)
    slope = (p - 1) * (2 * p * gamma + 1) / ((a + p * gamma) * (b + p * gamma))
    return all_of(equal(quotients, -2 * (1 - p), slope), slope <= 0)


@lemma(**PARAMETERS, source=THESIS.argues(**SIGNS), expect="refuted")
def derivatives_have_strict_signs(p, a, gamma):
    """The derivative 2p is positive in the second column, and those of the third are negative."""
    assume(a + gamma <= 1)
    falling = all_of(-2 * (1 - p) < 0, (p - 1) * (2 * p * gamma + 1) < 0)
    return all_of(
        implies(in_second_column(p, a, gamma), 2 * p > 0),
        implies(in_third_column(p, a, gamma), falling),
    )
