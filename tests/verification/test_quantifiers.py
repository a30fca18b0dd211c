"""Claims with quantifiers, suprema and powers: their verdicts, and the expansion under misuse."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from qifproof import (
    assume,
    bundled,
    capacity,
    channels,
    distributions,
    entropy,
    events,
    exp,
    for_all,
    for_some,
    iff,
    infimum,
    is_dominated,
    is_ldp,
    kl_divergence,
    lemma,
    naturals,
    not_,
    parallel_power,
    reals,
    refines,
    shannon_capacity,
    show,
    sum_over,
    supremum,
    tensor_power,
    total_variation,
    use,
    verify,
    vulnerability,
)
from qifproof.checker.polynomials import Rejected
from qifproof.expansion.derivations import derive
from qifproof.expansion.sequents import Input, Unfit, failure_at, whole_claim
from qifproof.lemmas.tracing import trace
from qifproof.provers.encoding import certificate_data
from qifproof.provers.quantifiers.screening import screen
from qifproof.provers.work import Work
from qifproof.verification.citations import Known
from qifproof.verification.expansions import read

SAMPLE = Path(__file__).parents[1] / "checker" / "version_8"
R, UNIT, OPEN = reals(), reals(0, 1), reals(0, 1, exclusive=True)
PRIORS, COPIES = distributions("m"), naturals(1)


def stated(function, **options):
    return lemma(**options)(function).claims[0]


def holds_from_one_on(p, n):
    assume(n >= 1)
    return vulnerability(tensor_power(p, n)) <= vulnerability(p)


def nothing_is_largest(x):
    assume(for_all(R, lambda y: y <= x))
    return x == 5


def guarded_too_late(x):
    one = x / x
    assume(for_all(UNIT, lambda y: x > y))
    return one == 1


def runs_multiply_k(c, k, n):
    assume(is_ldp(c, k))
    return is_ldp(parallel_power(c, n), k**n)


def by_a_lemma_with_quantifiers(p):
    use(bundled("entropy_of_n_copies"), p=p, n=2)
    return entropy(tensor_power(p, 2)) == 2 * entropy(p)


VERDICTS = {
    "for all, there is": (
        "proved",
        stated(lambda: for_all(R, lambda x: for_some(R, lambda y: y > x))),
    ),
    "exchanged": ("refuted", stated(lambda: for_some(R, lambda y: for_all(R, lambda x: y > x)))),
    "a later variable as the witness": (
        "refuted",
        stated(lambda: for_some(R, lambda x: for_all(R, lambda y: x == y)), by=lambda y: y),
    ),
    "under not": ("proved", stated(lambda x: not_(for_all(R, lambda y: y <= x)), x=R)),
    "false under not": ("refuted", stated(lambda x: not_(for_some(R, lambda y: y <= x)), x=R)),
    "under iff": (
        "proved",
        stated(lambda x: iff(x <= 0, for_all(reals(0, exclusive=True), lambda e: x < e)), x=R),
    ),
    "false under iff": (
        "refuted",
        stated(lambda x: iff(x <= 0, for_some(reals(0, exclusive=True), lambda e: x < e)), x=R),
    ),
    "an empty domain": (
        "vacuous",
        stated(lambda x: for_all(UNIT, lambda y: y == x, where=lambda y: y > 2), x=R),
    ),
    "nothing in an empty domain": (
        "refuted",
        stated(lambda x: for_some(UNIT, lambda y: y >= 0, where=lambda y: y > 2 + x), x=UNIT),
    ),
    "a supremum of nothing": (
        "undefined",
        stated(lambda x: supremum(UNIT, lambda y: y, where=lambda y: y > 2 + x) <= 1, x=UNIT),
    ),
    "unbounded": ("undefined", stated(lambda x: supremum(R, lambda y: y) >= x, x=R)),
    "unbounded below": ("undefined", stated(lambda x: infimum(OPEN, lambda y: -1 / y) <= x, x=R)),
    "undefined inside": (
        "undefined",
        stated(lambda x: for_some(UNIT, lambda y: x / y >= 0), x=UNIT),
    ),
    "not attained": ("proved", stated(lambda: supremum(OPEN, lambda y: y) == 1)),
    "not attained, and so not less": ("refuted", stated(lambda: supremum(OPEN, lambda y: y) < 1)),
    "a negative factor": ("refuted", stated(lambda: -2 * supremum(UNIT, lambda y: y) >= -1)),
    "inside a function": (
        "proved",
        stated(lambda c: exp(shannon_capacity(c)) <= capacity(c), c=channels("n", "m")),
    ),
    "a later hypothesis": ("undefined", stated(guarded_too_late, x=R)),
    "a square": ("proved", stated(lambda: supremum(reals(-2, 1), lambda y: y) ** 2 <= 1)),
    "a division at each index": (
        "proved",
        stated(
            lambda p: for_all(UNIT, lambda t: for_all(p.axes, lambda x: t / (1 + p[x]) <= 1)),
            p=PRIORS,
        ),
    ),
    "contradictory": ("vacuous", stated(nothing_is_largest, x=UNIT)),
    "false of reals": ("proved", stated(lambda n: n * n >= n, n=naturals())),
    "no whole witness": (
        "refuted",
        stated(lambda x: for_some(naturals(), lambda n: n < x), x=UNIT),
    ),
    "no copy": (
        "undefined",
        stated(lambda p, n: entropy(tensor_power(p, n)) >= 0, p=PRIORS, n=naturals()),
    ),
    "at least one copy": ("proved", stated(holds_from_one_on, p=PRIORS, n=naturals())),
    "a power as a level": (
        "proved",
        stated(runs_multiply_k, c=channels("m", "l"), k=reals(1), n=COPIES),
    ),
    "by a lemma": ("proved", stated(by_a_lemma_with_quantifiers, p=PRIORS)),
    "nothing to prove": ("misstated", stated(lambda x: for_all(R, lambda y: True), x=R)),
}


@pytest.mark.parametrize(("verdict", "claim"), VERDICTS.values(), ids=VERDICTS)
def test_the_verdict(verdict, claim):
    result = verify(claim, timeout=10)
    assert result.verdict == verdict, result.notes
    assert result.certified == (verdict == "proved")


def test_a_claim_on_n_copies_is_refuted_at_the_least_n():
    result = verify(
        stated(lambda p, n: entropy(tensor_power(p, n)) <= 3 * entropy(p), p=PRIORS, n=COPIES)
    )
    assert (result.verdict, result.counterexample.values["n"]) == ("refuted", 4)


def test_a_whole_number_is_refuted_at_the_least():
    assert verify(stated(lambda n: n <= 100, n=naturals())).counterexample.exact == {"n": "101"}


def test_a_step_that_fails_refutes_nothing():
    """It holds for each whole number, but the step is about real ones, such as 39/2."""
    far = stated(lambda n: (2 * n - 41) ** 2 >= 1, n=naturals())
    result = verify(far, timeout=2)
    assert result.verdict == "unknown"
    assert "refutes nothing" in result.notes[0]


def test_an_unknown_names_the_variable_without_a_witness_and_by_supplies_it():
    def claim(x):
        return for_some(R, lambda root: 3 * root + 7 == 5 * x)

    result = verify(stated(claim, x=R), timeout=2)
    assert result.verdict == "unknown"
    assert "No witness was found for `root`" in result.notes[0]
    assert verify(stated(claim, x=R, by=lambda x: (5 * x - 7) / 3)).certified
    wrong = verify(stated(claim, x=R, by=lambda x: x), timeout=2)
    assert wrong.verdict == "unknown"
    assert "what `by` gave" in " ".join(wrong.notes)


def test_a_witness_may_depend_on_an_earlier_variable():
    def claim():
        return for_all(R, lambda x: for_some(R, lambda y: 3 * y + 7 == 5 * x))

    assert verify(stated(claim, by=lambda x: {"y": (5 * x - 7) / 3})).certified


def test_a_lemma_that_is_not_proved_carries_nothing():
    false = stated(lambda x: for_all(R, lambda y: y <= x), x=R)

    def claim(z):
        use(false, x=z)
        return z + 1 <= z

    assert verify(stated(claim, z=R), timeout=2).verdict == "refuted"


def test_a_function_that_tells_numbers_from_terms_is_a_conflict():
    def claim(x):
        return for_some(R, lambda y: y > x if not isinstance(x, Fraction) else y < y)

    assert verify(stated(claim, x=R, by=lambda x: x + 1)).verdict == "conflict"


def passes(root, moves):
    """Whether the moves expand it into parts that hold on some random inputs."""
    try:
        parts = derive(root, moves).parts
    except Unfit:
        return False
    return all(screen(part, Work.worth(10)).passes for part in parts)


IN_PLAY = [["in play", place] for place in range(4)]


@pytest.mark.parametrize("witness", [*IN_PLAY, ["given", 0]])
def test_no_witness_can_be_a_later_variable(witness):
    claim = stated(lambda: for_some(R, lambda x: for_all(R, lambda y: x == y)), by=lambda y: y)
    assert not passes(whole_claim(trace(claim)), [["witness", witness], ["part"]])


@pytest.mark.parametrize(
    ("domain", "number"), [(UNIT, "2"), (OPEN, "1"), (naturals(), "3/2"), (naturals(3), "2")]
)
def test_a_witness_must_lie_in_its_domain(domain, number):
    claim = stated(lambda x: for_some(domain, lambda y: y + x == x + Fraction(number)), x=R)
    for moves in [["part"]], [["part"], ["part"]], [["contradiction"], ["part"], ["part"]]:
        assert not passes(whole_claim(trace(claim)), [["witness", ["numbers", number]], *moves])


def test_a_witness_must_be_a_table_of_its_kind():
    claim = stated(lambda x: for_some(distributions(2), lambda p: p[0] + x == x + 2), x=R)
    for numbers in [2, -1], [2, 0], [2], 2:
        assert not passes(whole_claim(trace(claim)), [["witness", ["numbers", numbers]], ["part"]])


@pytest.mark.parametrize("start", [0, 1, 2, 3, -1, 99])
def test_induction_leaves_out_no_first_case(start):
    root = whole_claim(trace(stated(lambda n: n >= 2, n=naturals(1))))
    for count in range(1, 6):
        assert not passes(root, [["induction", start], *[["part"]] * count])


def test_a_hypothesis_is_no_step_to_deny():
    traced = trace(stated(holds_from_one_on, p=distributions(1), n=naturals()))
    with pytest.raises(Unfit):
        failure_at(traced, Input((), (Fraction(1), Fraction(0))), step=2)


@pytest.fixture
def sample(qifproof, monkeypatch):
    shutil.copytree(SAMPLE, ".", dirs_exist_ok=True)
    monkeypatch.setattr(Known, "background", None)  # Nothing may be searched for.


def test_stored_evidence_of_version_8_stands(qifproof, sample):
    assert "all as expected" in qifproof("replay", "quantifiers.py").output
    outcome = qifproof("verify", "quantifiers.py", "--frozen", "--strict", "--json")
    assert outcome.exit_code == 0, outcome.output
    claims = {each["id"]: each for each in json.loads(outcome.stdout)["claims"]}
    assert len(claims) == 6
    assert [part["verdict"] for part in claims["copies_are_harder_to_guess"]["parts"]] == [
        "proved"
    ] * 2


def without(key):
    return lambda certificate: certificate.pop(key)


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("transitive", without("example")),
        ("transitive", lambda c: c["example"].update(values=[0] * len(c["example"]["values"]))),
        ("transitive", lambda c: c.update(parts=[None])),
        ("transitive", lambda c: c.update(expansion=[["part"]])),
        ("transitive", lambda c: c.update(version=7)),
        (
            "some_number_is_larger",
            lambda c: c.update(expansion=[["witness", ["in play", 0]], ["part"]]),
        ),
        ("some_number_is_larger", lambda c: c.update(expansion=[["witness", ["exec", "1"]], 7])),
        ("some_number_is_larger", lambda c: c.update(expansion=[], parts=[])),
        ("copies_are_harder_to_guess", lambda c: c["parts"].reverse()),
        ("copies_are_harder_to_guess", lambda c: (c["parts"].pop(), c["expansion"].pop())),
        ("symmetric", lambda c: c["counterexample"].update(values=[1, 0, 0, 1] * 2)),
        ("symmetric", lambda c: c.update(step=0)),
        ("unbounded", lambda c: c.update(step=c["step"] + 1)),
    ],
)
def test_a_corrupted_expansion_is_rejected(qifproof, sample, name, edit):
    path = Path("symbolic/quantifiers", f"{name}.json")
    certificate = json.loads(path.read_text(encoding="utf-8"))
    edit(certificate)
    path.write_text(json.dumps(certificate), encoding="utf-8")
    outcome = qifproof("replay", "quantifiers.py", name)
    assert outcome.exit_code == 1
    assert "rejected" in outcome.output


def test_show_prints_the_claim_as_stated_and_then_its_parts(capsys):
    shown = str(show("capacity_is_the_greatest_bayes_flow"))
    assert "= sup_{π ∈ distributions of size n} ℒ^×(π ▷ C)" in shown
    assert "capacity_is_the_greatest_bayes_flow[part-1]: proved" in shown
    assert "The witness for prior is uniform." in shown
    assert "H(p^(⊗n)) = n·H(p)" in str(show("entropy_of_n_copies"))


def test_a_refutation_shows_the_event_at_which_it_fails():
    def claim(p, q):
        def difference(s):
            return sum_over(p.axes[0], lambda x: s[x] * (p[x] - q[x]))

        return for_all(events("m"), lambda s: 2 * difference(s) <= total_variation(p, q))

    found = verify(stated(claim, p=PRIORS, q=PRIORS)).counterexample
    p, q, s = (found.values[name] for name in "pqs")
    assert 2 * sum(s[x] * (p[x] - q[x]) for x in range(len(s))) > total_variation(p, q)
    assert [sides.holds for sides in found.sides] == [False]


def test_a_refinement_that_fails_is_decided_exactly():
    def claim(a, b):
        assume(capacity(b) <= capacity(a))
        return refines(a, b)

    found = verify(stated(claim, a=channels("n", "m"), b=channels("n", "l"))).counterexample
    assert not refines(found.values["a"], found.values["b"])


def test_a_theorem_on_n_copies_is_cited_where_induction_fails():
    def claim(p, q, n):
        assume(is_dominated(p, q))
        distance = total_variation(tensor_power(p, n), tensor_power(q, n))
        return 2 * distance**2 <= n * kl_divergence(p, q)

    result = verify(stated(claim, p=PRIORS, q=PRIORS, n=COPIES))
    assert result.certified
    assert {"divergence_of_n_copies", "pinsker_inequality"} <= set(result.cited)


def test_no_theorem_on_n_copies_can_cite_itself():
    [claim] = bundled("entropy_of_n_copies").claims
    moves = [["real"], ["lemma", claim.id, ["base", 0], ["exponent", 0]], ["part"]]
    certificate = certificate_data(trace(claim).statement, expansion=moves, parts=[None])
    with pytest.raises(Rejected):
        read(trace(claim), certificate)
