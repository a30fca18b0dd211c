"""Every released measure, method and constructor, in lemmas of fixed size.

It uses only names that the release has, so run in a checkout of the release it prints digests.json.
"""

import hashlib
import json
import re
from fractions import Fraction
from itertools import product
from pathlib import Path

import qifproof
from qifproof import (
    Channel,
    Gain,
    Joint,
    Prior,
    QifproofError,
    StratifiedJoint,
    all_of,
    channels,
    distributions,
    gains,
    joints,
    lemma,
    reals,
    stratified_joints,
)
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace

FLAGS = [f"additive={a}, max_case={m}" for a, m in product((False, True), repeat=2)]
STRATIFIED = ("conditional_parity_gap", "equalized_odds_gap", "sufficiency_gap")
RATES = ("positive_predictive_value", "negative_predictive_value")
RATES += ("false_negative_rate", "false_positive_rate")
# p is a prior, c, d and r are channels, j a joint, s a stratified joint, g a gain, k and t reals.
CALLS = [
    *("Prior(p)", "Channel(c)", "Joint(j)", "Gain(g)", "StratifiedJoint(s)", "Prior.uniform(n)"),
    *("Prior(c[0])", "Prior(c[-1])", "Gain(j.columns)", "Channel([p, p])", "Joint([p])"),
    *("Joint.from_counts(c)", "Joint.from_counts(j)", "StratifiedJoint.from_counts(s)"),
    *("StratifiedJoint.from_counts([c, c])", "Joint.from_channel(p, c)", "j.column_maxima"),
    *("j.T", "j.T.T", "j.prior", "j.T.prior", "j.channel", "j.T.channel", "j.hyper", "j.T.hyper"),
    *("Joint.from_channel(p, c).hyper", "Joint.from_channel(p, c).T.channel"),
    *("s.weights", "s.marginal", "s.T", "s.T.marginal", "s[0]", "s[-1, 0]", "s[0, -1, -1]"),
    *(f"s.{method}({at})" for method in ("given", "confusion") for at in (0, 1, -1)),
    *("j[-1, -1]", "j[0][::-1]", "j[::-1]", "p[-1]", "sum(p)", "sum(j.columns[-1])"),
    *("p == j.prior", "c != j.channel", "j == Joint.from_channel(p, c)", "s == s.T.T"),
    *("is_distribution(p)", "is_distribution(j)", "is_distribution(c[0])", "is_distribution(g)"),
    *("is_distribution([t, 1 - t])", "is_distribution([[t, '1/2'], [0, k]])"),
    *("cascade(c, r)", "parallel(c, d)", "cascade(parallel(c, d), randomized_response(2 * m, k))"),
    *("vulnerability(p)", "vulnerability(p, gain=g)", "vulnerability(j.prior, gain=g)"),
    *(
        f"{measure}({joint}, gain={gain})"
        for measure in ("posterior_vulnerability", "max_case_vulnerability")
        for joint in ("j", "Joint.from_channel(p, c)")
        for gain in ("g", None)
    ),
    *(f"g_flow(j, g, {flags})" for flags in FLAGS),
    *(f"bayes_flow({joint}, {flags})" for joint in ("j", "j.T") for flags in FLAGS),
    "bayes_flow(Joint.from_channel(p, cascade(c, r)))",
    *(f"capacity({system}, additive={a})" for system in "cj" for a in (False, True)),
    *(f"is_ldp(c, {k})" for k in ("k", "2", "'3/2'")),
    *("ldp_ratio(c)", "bayes_security(c)", "lift(j)", "lift(Joint.from_channel(p, c))"),
    *(f"randomized_response(n, {k})" for k in ("k", "3", "1 - n")),
    *(f"parity_gap({system}, outcome={y})" for system in "cj" for y in (None, 0, 1, -1)),
    *(f"equal_opportunity_gap(s, positive={label})" for label in (0, 1, -1)),
    *(f"{gap}(s, combine={how!r})" for gap in STRATIFIED for how in ("max", "sum", "mean")),
    *(f"{rate}({joint})" for rate in RATES for joint in ("j", "s.confusion(0)")),
    *("maximum(*p, t)", "minimum(*p)", "ratio(p[0], p[-1], if_zero=t)", "abs(p[0] - t) ** 3"),
    *("where(p[0] > t, p[-1], 1)", "where(n > 1, t, k)", "all_of()", "any_of(n > 1, t > 0)"),
    *("iff(p[0] > 0, not_(t != 1))", "implies(n > 1, p[0] >= t)", "p[0] / p[-1] / 2"),
    *("assume(is_ldp(c, k), t > 0)", "require(is_ldp(c, k))", "require(n > 1)"),
    *("use(about_joints, joint=j.T, bound=t)", "use(about_joints, joint=s.given(0), bound='1/2')"),
    *("use(about_channels, channel=c, prior=p)", "use(about_channels, channel=d, prior=j.prior)"),
]
SHAPES = list(product(range(1, 5), repeat=2))
# How its first table and its others reach a lemma.
SOURCES = [
    *((source, source) for source in ("variable", "global", "local", "mixed")),
    ("variable", "global"),
    ("global", "variable"),
    ("global", "local"),
]


@lemma(joint=joints("n", "m"), bound=reals(0), sizes=SHAPES)
def about_joints(joint, bound):
    qifproof.assume(bound > 1)
    return qifproof.bayes_flow(joint) / bound <= qifproof.lift(joint)


@lemma(channel=channels("n", "m"), prior=distributions("n"), sizes=SHAPES)
def about_channels(channel, prior):
    qifproof.use(about_joints, joint=Joint.from_channel(prior, channel), bound=2)
    qifproof.require(qifproof.capacity(channel) >= 1)
    return qifproof.vulnerability(prior) <= 1


def domains(n, m):
    tables = {"p": distributions(n), "c": channels(n, m), "d": channels(n, 2), "r": channels(m, n)}
    return tables | {"j": joints(n, m), "g": gains(m, n), "s": stratified_joints(n % 3 + 1, n, m)}


def constant(domain):
    """The entries of one table of the domain, as nested lists."""
    level = [Fraction(place * place % 7 + 1) for place in range(domain.count)]
    for run in domain.simplices:
        level[run.start : run.stop] = [level[i] / sum(level[i] for i in run) for i in run]
    for size in reversed(domain.shape[1:]):
        level = [level[start : start + size] for start in range(0, len(level), size)]
    return level


def with_a_term(entries, term):
    first = with_a_term(entries[0], term) if isinstance(entries[0], list) else term
    return [first, *entries[1:]]


def conditions(value, bound):
    if isinstance(value, Prior | Channel | Joint | Gain | StratifiedJoint | tuple | list):
        return [condition for part in value for condition in conditions(part, bound)]
    if isinstance(value, qifproof.Scalar | int) and not isinstance(value, bool):
        return [value <= bound]
    return [bound >= 0 if value is None else value]


def digest(call, shape, sources):
    used = {name: d for name, d in domains(*shape).items() if re.search(rf"\b{name}\b", call)}
    source = dict(zip(used, [sources[0], *[sources[1]] * len(used)], strict=False))
    entries = {name: constant(domain) for name, domain in used.items()}
    given = {name: used[name].kind(entries[name]) for name in used if source[name] == "global"}
    given |= {"n": shape[0], "m": shape[1], "about_joints": about_joints}
    given |= {name: getattr(qifproof, name) for name in re.findall(r"\w+", call) if name in PUBLIC}
    given |= {"about_channels": about_channels}

    def body(**variables):
        for name, domain in used.items():
            if source[name] in ("local", "mixed"):
                mixed = with_a_term(entries[name], variables["t"])
                variables[name] = domain.kind(mixed if source[name] == "mixed" else entries[name])
        return all_of(*conditions(eval(call, given | variables), variables["t"]))

    variables = {name: used[name] for name in used if source[name] == "variable"}
    variables |= {"k": reals(1), "t": reals(0, 1)}
    passed = ", ".join(f"{name}={name}" for name in variables)
    function = eval(f"lambda {', '.join(variables)}: body({passed})", {"body": body})
    try:
        return trace(lemma(**variables)(function).claims[0]).statement.digest
    except QifproofError:
        return "refused"


PUBLIC = set(qifproof.__all__)


def short_digest(call):
    """Of a few shapes and sources, which differ from call to call."""
    turn = sum(call.encode())
    cases = [((2, 2), SOURCES[0]), ((3, 1), SOURCES[turn % 7]), ((1, 3), SOURCES[(turn + 3) % 7])]
    return hashlib.sha256("".join(digest(call, *case) for case in cases).encode()).hexdigest()[:16]


def documented_digests():
    """Of the bundled claims whose lemma the README or the docs name."""
    pages = [Path("README.md"), *Path("docs").glob("*.md")]
    words = {word for page in pages for word in re.findall(r"\w+", page.read_text("utf-8"))}
    named = (claim for claim in select([], slow=True) if claim.name in words)
    return {claim.id: trace(claim).statement.digest[:16] for claim in named}


if __name__ == "__main__":
    calls = {call: short_digest(call) for call in CALLS}
    print(json.dumps({"bundled": documented_digests(), "calls": calls}, indent=1))
