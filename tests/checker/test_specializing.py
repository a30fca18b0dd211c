"""A certificate that carries a statement for every size proves its instances, and nothing else."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import (
    all_of,
    any_of,
    assume,
    bayes_security,
    channels,
    distributions,
    for_all,
    is_ldp,
    lemma,
    maximum,
    minimum,
    reals,
    require,
    use,
    where,
)
from qifproof.checker.certificate import check, check_proofs
from qifproof.checker.embedded import embedded
from qifproof.checker.polynomials import Rejected
from qifproof.checker.specializing import steps_needed
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import statement_data
from qifproof.verification import store

CLAIMS = {c.id: c for c in select([str(Path(__file__).parent / "version_3" / "general.py")])}
NO_OBLIGATION, NO_HYPOTHESIS = "does not give an obligation", "a hypothesis that the claim has not"


def stored(name="general_security"):
    claim = CLAIMS[name]
    return trace(claim).statement, json.loads(store.certificate_path(claim).read_bytes())


def stated(body, **options):
    return trace(lemma(**options)(body).claims[0]).statement


def secure(channel, k):
    assume(is_ldp(channel, k))
    return bayes_security(channel) >= 2 / (1 + k)


@pytest.mark.parametrize("name", CLAIMS)
def test_the_stored_ones_still_open(name):
    statement, certificate = stored(name)
    assert certificate["version"] == 3
    assert "nodes" in certificate["proofs"]
    assert check(statement, certificate) == "proved"


def test_it_proves_another_size_only_when_it_names_that_size():
    proofs, larger = stored()[1]["proofs"], stated(secure, channel=channels(4, 5), k=reals(1))
    with pytest.raises(Rejected, match="not those of the claim"):
        check_proofs(larger, proofs, ())
    check_proofs(larger, proofs | {"sizes": {"n": 4, "m": 5}}, ())


def test_a_claim_about_every_size_cannot_have_it():
    named = stated(secure, channel=channels("n", "m"), k=reals(1))
    with pytest.raises(Rejected, match="about every size already"):
        check_proofs(named, stored()[1]["proofs"], ())


def without_the_hypothesis(channel, k):
    return bayes_security(channel) >= 2 / (1 + k)


def with_a_weaker_hypothesis(channel, k):
    assume(is_ldp(channel, 2 * k))
    return bayes_security(channel) >= 2 / (1 + k)


def with_the_hypothesis_too_late(channel, k):
    require(bayes_security(channel) >= 2 / (1 + k))
    return secure(channel, k)


def with_another_constant(channel, k):
    assume(is_ldp(channel, k))
    return bayes_security(channel) >= Fraction(201, 100) / (1 + k)


def with_a_strict_sign(channel, k):
    assume(is_ldp(channel, k))
    return bayes_security(channel) > 2 / (1 + k)


def with_another_divisor(channel, k):
    conclusion = secure(channel, k)
    assume(channel[0, 0] / (k - 1) >= 0)
    return conclusion


def with_another_conjunct(channel, k):
    return all_of(secure(channel, k), channel[0, 0] > 0)


@pytest.mark.parametrize(
    "body",
    [
        without_the_hypothesis,
        with_a_weaker_hypothesis,
        with_the_hypothesis_too_late,
        with_another_constant,
        with_a_strict_sign,
        with_another_divisor,
        with_another_conjunct,
    ],
)
def test_it_proves_no_false_neighbour(body):
    with pytest.raises(Rejected, match=f"{NO_OBLIGATION}|{NO_HYPOTHESIS}"):
        check_proofs(stated(body, channel=channels(3, 4), k=reals(1)), stored()[1]["proofs"], ())


def test_a_domain_is_a_hypothesis_too():
    wider = stated(secure, channel=channels(3, 4), k=reals(-1))
    with pytest.raises(Rejected, match=NO_HYPOTHESIS):
        check_proofs(wider, stored()[1]["proofs"], ())


def test_a_hint_is_not_taken_for_a_hypothesis():
    domains = {"channel": channels(3, 4), "k": reals(1)}
    hinted = stated(without_the_hypothesis, by=lambda channel, k: is_ldp(channel, k), **domains)
    with pytest.raises(Rejected, match=NO_HYPOTHESIS):
        check_proofs(hinted, stored()[1]["proofs"], ())


def test_a_used_lemma_must_be_proved_first():
    used = lemma(channel=channels(3, 4), k=reals(1))(lambda channel, k: is_ldp(channel, k))

    def leaning(channel, k):
        use(used, channel=channel, k=k)
        return secure(channel, k)

    statement = stated(leaning, channel=channels(3, 4), k=reals(1))
    with pytest.raises(Rejected, match="no accepted certificate"):
        check_proofs(statement, stored()[1]["proofs"], ())


def test_the_general_statement_must_itself_be_proved():
    domains = {"channel": channels("n", "m"), "k": reals(1)}
    false = stated(with_another_constant, channel=channels(3, 4), k=reals(1))
    data = statement_data(stated(with_another_constant, **domains), false)
    assert steps_needed(false, *embedded(false, data))
    with pytest.raises(Rejected, match="identity"):
        check_proofs(false, stored()[1]["proofs"] | data, ())


def test_a_hypothesis_on_the_size_holds_of_the_claim_or_is_missed():
    def general(p):
        assume(p.axes[0].size >= 3)
        return for_all(p.axes[0], lambda x: p[x] <= 1)

    def needed(size):
        claimed = stated(lambda p: for_all(p.axes[0], lambda x: p[x] <= 1), p=distributions(size))
        data = statement_data(stated(general, p=distributions("n")), claimed)
        return steps_needed(claimed, *embedded(claimed, data))

    assert needed(3)
    with pytest.raises(Rejected, match=NO_HYPOTHESIS):
        needed(2)


def implies(general, claimed):
    statements = (stated(body, a=reals(), b=reals()) for body in (claimed, general))
    try:
        return bool(steps_needed(*statements, ()))
    except Rejected:
        return False


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (lambda a, b: a + b <= 1, lambda a, b: 1 - b >= a, True),
        (lambda a, b: a + b <= 1, lambda a, b: 1 - b > a, False),
        (lambda a, b: a / 2 <= b, lambda a, b: Fraction(1, 2) * a <= b, True),
        (lambda a, b: a / b <= 1, lambda a, b: b / a <= 1, False),
        (lambda a, b: (a + 1) * (b + 1) > 0, lambda a, b: (1 + b) * (1 + a) > 0, True),
        (lambda a, b: (a + 1) * (b + 1) > 0, lambda a, b: (a + 1) * (a + 1) > 0, False),
        (lambda a, b: maximum(a, maximum(b, 0)) < 1, lambda a, b: maximum(0, b, a) < 1, True),
        (lambda a, b: maximum(a, minimum(b, 0)) < 1, lambda a, b: maximum(0, b, a) < 1, False),
        (lambda a, b: maximum(abs(a) / 2, 0) < b, lambda a, b: abs(a) / 2 < b, True),
        (lambda a, b: minimum(abs(a) / 2, 0) < b, lambda a, b: abs(a) / 2 < b, False),
        (lambda a, b: maximum(-abs(a), 0) < b, lambda a, b: -abs(a) < b, False),
        (lambda a, b: maximum(abs(a) / 2, 1) < b, lambda a, b: abs(a) / 2 < b, False),
        (lambda a, b: where(a < b, a, b) > 0, lambda a, b: where(a < b, b, a) > 0, False),
        (lambda a, b: any_of(a < 0, b < 0), lambda a, b: all_of(a < 0, b < 0), False),
    ],
)
def test_two_conditions_have_one_form_only_if_they_mean_the_same(one, other, same):
    assert implies(one, other) == same


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"sizes": {"n": 3}}, "malformed"),
        ({"sizes": {"n": 3, "m": 4, "l": 2}}, "a variable that has it"),
        ({"sizes": {"n": 3, "m": 4.0}}, "not those of the claim"),
        ({"sizes": {}, "shapes": [[3, 4], []]}, "each size needs"),
        ({"sizes": {"n\n": 3, "m": 4}, "shapes": [["n\n", "m"], []]}, "plain name"),
        ({"steps": [["assume", 16]]}, "has no obligation"),
        ({"steps": [["use", 40], ["conclusion", 40]]}, "of this kind is not read"),
        ({"steps": [["conclusion", 6]]}, "has a free index"),
        ({"steps": [["conclusion", 39]]}, "is no condition"),
        ({"proofs": []}, "not one for each obligation"),
    ],
)
def test_a_malformed_statement_is_rejected(change, reason):
    statement, certificate = stored()
    with pytest.raises(Rejected, match=reason):
        check(statement, certificate | {"proofs": certificate["proofs"] | change})


@pytest.mark.parametrize(
    ("node", "data", "reason"),
    [
        (4, ["at", 0, 0, 3, 2], "at has the wrong arguments"),
        (4, ["at", 0, 0, 2], "at has the wrong arguments"),
        (4, ["at", 0, 0, 2, 4], "no earlier node"),
        (4, ["var", 0], "no such operator"),
        (5, ["const", 0.5], "not an exact number"),
        (6, ["le", 0, 5, 0], "le has the wrong arguments"),
        (6, ["le", 1, 5, 4], "a value that its operator cannot have"),
        (9, ["for_all", 2, 8], "no such axis"),
        (9, ["for_all", 0, 8], "at has the wrong arguments"),
    ],
)
def test_a_malformed_node_is_rejected(node, data, reason):
    statement, certificate = stored()
    certificate["proofs"]["nodes"][node - len(statement.parameters)] = data
    with pytest.raises(Rejected, match=reason):
        check(statement, certificate)
