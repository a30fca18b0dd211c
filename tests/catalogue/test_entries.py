"""Names, topics, bounds and the lines that use a lemma."""

from collections import Counter

import pytest

import qifproof as q
from qifproof.catalogue.bounds import Bound, bounds
from qifproof.catalogue.names import declared_topic, in_words, named_instead
from qifproof.catalogue.topics import is_in_the_core, topics
from qifproof.catalogue.using import usage
from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace_once

KL, TV, LDP = "Kullback–Leibler divergence", "total variation", "local differential privacy"
PRIORS = {"p": q.distributions("n"), "r": q.distributions("n")}


@pytest.fixture(scope="module")
def claims():
    return select([], slow=True)


@pytest.fixture(scope="module")
def entries(claims):
    return [entry for topic in topics(claims) for entry in topic.entries]


def test_each_claim_is_in_one_entry_and_a_family_is_one(claims, entries):
    assert Counter(claim for entry in entries for claim in entry.claims) == Counter(claims)
    [family] = (e for e in entries if e.first.name == "reverse_flow_caps_direct_flow_at_any_shape")
    assert [claim.variant for claim in family.claims] == ["3x3", "4x4"]


def test_no_two_entries_have_one_name(entries):
    assert [name for name, count in Counter(e.name for e in entries).items() if count > 1] == []


def test_each_file_of_the_core_declares_its_topic(claims):
    assert {c.location.file for c in claims if is_in_the_core(c) and not declared_topic(c)} == set()


def test_an_id_in_words():
    assert in_words("ldp_caps_renyi_divergence") == "LDP caps Rényi divergence"
    assert in_words("g_flow_is_small") == "g-flow is small"


def test_a_failing_claim_that_no_errata_cover_names_what_holds(claims):
    proved = {claim.name for claim in claims if claim.expect == "proved"}
    for claim in claims:
        assert proved.issuperset(named_instead(claim)), claim.id
        if claim.expect != "proved" and not claim.sources:
            assert named_instead(claim), claim.id


def uses_in(claim, scope):
    """What a lemma with the claim's variables uses, if it has the lines that the report gives."""
    imports, call = usage(claim)
    declared = as_declared(claim.domains)
    body = f"def borrowing({', '.join(declared)}):\n    {call}\n    return True"
    exec("\n".join([*imports, body]), scope)
    return trace_once(q.lemma(**declared)(scope["borrowing"]).claims[0]).uses


def test_the_lines_that_use_a_bundled_lemma_run(claims):
    proved = [claim for claim in claims if claim.expect == "proved"]
    kinds = {(c.variant, *(d.kind for d in c.domains.values())): c for c in proved}
    assert len(kinds) > 100
    for claim in kinds.values():
        assert uses_in(claim, {"__name__": "borrower"}) == (claim,)


def test_the_lines_that_use_an_authors_lemma_run(tmp_path):
    head = "from qifproof import lemma, reals\n"
    stated = "@lemma(x=reals(0, 1))\ndef shrinks(x):\n    return x * x <= x\n"
    (tmp_path / "base.py").write_text(head + stated)
    (tmp_path / "no-name.py").write_text(head + stated)
    [claim] = select([str(tmp_path / "base.py")])
    assert uses_in(claim, {"__package__": claim.definition.__globals__["__package__"]}) == (claim,)
    assert usage(select([str(tmp_path / "no-name.py")])[0]) is None


def bounds_of(function, **domains):
    return list(bounds(q.lemma(**domains)(function).claims))


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        (lambda kl, tv: 2 * tv**2 <= kl, [Bound(KL, TV, True)]),
        (lambda kl, tv: kl >= -2 * q.log(2 - tv), [Bound(KL, TV, True)]),
        (lambda kl, tv: 1 - tv < kl, [Bound(KL, TV, False)]),
        (lambda kl, tv: q.implies(kl <= 1, kl <= tv), [Bound(TV, KL, True)]),
        (lambda kl, tv: tv * (1 - tv) <= kl, []),
        (lambda kl, tv: q.any_of(kl <= tv, tv <= kl), []),
        (lambda kl, tv: q.not_(kl <= tv), []),
        (lambda kl, tv: tv + kl <= 2 * kl, []),
        (lambda kl, tv: tv <= 1, []),
    ],
)
def test_a_bound_is_read_from_the_conclusion(stated, expected):
    def claim(p, r):
        return stated(q.kl_divergence(p, r), q.total_variation(p, r))

    assert bounds_of(claim, **PRIORS) == expected
    assert bounds_of(claim, p=q.distributions(2), r=q.distributions(2)) == []


def test_a_condition_bounds_a_measure_only_through_its_level():
    def claim(channel, k, other):
        q.assume(q.is_ldp(channel, k))
        return q.all_of(
            q.capacity(channel, additive=True) <= k,
            q.bayes_security(channel) >= 1 / k,
            q.dobrushin(channel) <= other,
        )

    found = bounds_of(claim, channel=q.channels("n", "m"), k=q.reals(1), other=q.reals(1))
    assert found == [Bound(LDP, "additive capacity", True), Bound(LDP, "Bayes security", False)]
