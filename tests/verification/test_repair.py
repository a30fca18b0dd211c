"""`qifproof repair` and `repair()`, on claims whose nearest true statement is known."""

import json
import math
from fractions import Fraction

import pytest

from qifproof import (
    Joint,
    QifproofError,
    all_of,
    any_of,
    assume,
    bayes_flow,
    bayes_security,
    capacity,
    channels,
    distributions,
    entropy,
    equal_opportunity_gap,
    for_all,
    g_flow,
    gains,
    implies,
    is_ldp,
    joints,
    lemma,
    min_over,
    parity_gap,
    reals,
    repair,
    stratified_joints,
    verify,
    vulnerability,
)
from qifproof.repairs.inquiry import Inquiry
from qifproof.repairs.profiles import Profile
from qifproof.repairs.search import repairs_of
from qifproof.repairs.sharpness import by_asking
from qifproof.repairs.slots import whole_slots
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, verify_claims

UNIT, HALF = reals(0, 1), Fraction(1, 2)


def of_kind(claim, kind):
    found = [each for each in repair(claim) if each.kind == kind]
    assert all(each.certified for each in found)
    return found


def private(conclusion, size=2):
    @lemma(channel=channels(size, size), k=reals(1))
    def under_privacy(channel, k):
        assume(is_ldp(channel, k))
        return conclusion(channel, k)

    return under_privacy


def on(domain, conclusion):
    @lemma(x=domain)
    def claim(x):
        return conclusion(x)

    return claim


@pytest.mark.parametrize(
    ("conclusion", "size", "measure", "expected"),
    [
        (lambda c, k: parity_gap(c) <= (k - 1) / (k + 2), 2, parity_gap, "(k - 1)/(k + 1)"),
        (lambda c, k: parity_gap(c) < HALF, 2, parity_gap, "(k - 1)/(k + 1)"),
        (lambda c, k: capacity(c) <= 2 * k / (k + 1), 3, capacity, "3*k/(k + 2)"),
        (lambda c, k: 1 / (k - 1) <= bayes_security(c), 2, bayes_security, "2/(k + 1)"),
    ],
)
def test_a_bound_in_a_parameter_comes_with_a_point_that_attains_it(
    conclusion, size, measure, expected
):
    first = of_kind(private(conclusion, size), "bound")[0]
    assert (first.bound, first.attained) == (expected, True)
    channel, k = first.point["channel"], first.point["k"]
    assert k > 1 and is_ldp(channel, k)
    assert measure(channel) == eval(expected, {"k": k})
    assert not any(line.startswith("assume") for line in first.python)


@pytest.mark.parametrize(
    ("domain", "conclusion", "expected", "attained"),
    [
        (joints(3, 3), lambda j: bayes_flow(j, additive=True) <= HALF, "2/3", True),
        (joints(2, 2, full_support=True), lambda j: bayes_flow(j) <= 1, "2", False),
        (reals(0), lambda x: x / (1 + x) <= HALF, "1", False),
        (reals(0, 9000), lambda x: x * (9001 - x) >= 1, "0", True),
        (reals(0, 9000), lambda x: 3 * x + 1 <= 1, "27001", True),
        (UNIT, lambda x: x * (1 - x * x) <= Fraction(1, 3), "2*sqrt(3)/9", True),
        (UNIT, lambda x: x - x**4 <= Fraction(1, 3), "CRootOf(256*x**3 - 27, 0)", True),
        (UNIT, lambda x: x**4 - x >= 0, "CRootOf(256*x**3 + 27, 0)", True),
        (distributions(3), lambda p: entropy(p) <= 1, "log(3)", True),
        (UNIT, lambda x: implies(3 * x < 1, x * (1 - x) < Fraction(1, 5)), "2/9", False),
        (
            distributions(3),
            lambda p: for_all(p.axes[0], lambda x: p[x] * (1 - p[x]) < 0),
            "1/4",
            True,
        ),
    ],
)
def test_the_sharp_constant(domain, conclusion, expected, attained):
    [found] = of_kind(on(domain, conclusion), "bound")
    assert (found.bound, found.attained) == (expected, attained)
    assert (found.point is not None) == attained


def test_a_constant_of_high_degree_lies_between_proved_decimals():
    [found] = of_kind(on(UNIT, lambda x: x - x**7 + x**2 / 3 <= HALF), "bound")
    top = max(x - x**7 + x**2 / 3 for x in (k / 10**5 for k in range(10**5)))
    assert 0 < Fraction(found.bound) - Fraction(top) < 2e-6
    assert f"between {math.floor(top * 10**6) / 10**6} and" in found.change


def test_a_constant_inside_a_side_that_has_measures():
    def spoiled(joint):
        alpha = bayes_flow(joint)
        return bayes_flow(joint.T) <= Fraction(29, 10) * alpha / (alpha + 1)

    [found] = of_kind(on(joints(2, 2), spoiled), "bound")
    assert (found.bound, found.attained) == ("3", True)


def test_a_proved_bound_is_called_sharp_only_if_it_is():
    [loose] = repair(on(joints(2, 2), lambda j: bayes_flow(j, additive=True) <= 1))
    [sharp] = repair(on(joints(2, 2), lambda j: bayes_flow(j, additive=True) <= HALF))
    assert loose.bound == sharp.bound == "1/2"
    assert "is sharp" in sharp.change and not sharp.python
    assert "is sharp" not in loose.change and "Fraction(1, 2)" in loose.python[0]


@pytest.mark.parametrize("claim", ["pinsker_inequality", "ldp_caps_the_parity_gap"])
def test_a_sharp_bound_about_every_size_is_not_offered_as_a_change(claim):
    [found] = repair(claim)
    assert found.certified and "(was" not in found.change and not found.python


def test_a_sharp_bound_is_named_by_its_own_comparison():
    [found] = repair(on(UNIT, lambda x: any_of(x * (1 - x) <= HALF / 2, x == 7)))
    assert found.change.startswith("the bound 1/4 in x(1 − x) ≤ 1/4 is sharp")


def test_a_bound_that_is_missed_by_a_hair_is_not_called_approached():
    claim = on(reals(0, 1, exclusive=True), lambda x: x * (1 - Fraction(1, 10**7)) <= 1)
    inquiry = Inquiry(verify(claim), Options(), verify_claims)
    [slot] = whole_slots(inquiry)
    profile = Profile(inquiry, slot, ())
    assert by_asking(profile, slot.current, profile.peaks(1)[0]) is None


def test_two_measures_with_one_bound_are_weighed_apart():
    def both(joint):
        return all_of(bayes_flow(joint) <= 2, bayes_flow(joint, additive=True) <= 2)

    assert [each.bound for each in repair(on(joints(2, 2), both))] == ["2", "1/2"]


def test_a_claim_about_numbers_gets_their_value():
    @lemma()
    def example():
        return bayes_flow(Joint([[HALF, 0], ["1/4", "1/4"]])) <= 1

    assert [each.bound for each in repair(example)] == ["3/2"]


def test_a_bound_that_grows_with_the_size():
    found = repair(on(distributions("n"), lambda p: vulnerability(p) >= Fraction(1, 3)))
    assert [(each.kind, each.bound) for each in found] == [
        ("bound", "0"),
        ("bound", "1/n"),
        ("size", None),
    ]
    assert found[0].attained is not True and found[1].attained
    assert found[2].python == ("sizes=[1, 2, 3]  # in @lemma(...)",)
    assert len(found[2].claims) == 3 and all(each.certified for each in found)


def test_a_general_claim_holds_from_size_two():
    claim = on(distributions("n"), lambda p: min_over(p.axes[0], lambda x: p[x]) <= HALF)
    [found] = of_kind(claim, "size")
    assert found.change == "assume n ≥ 2"


def test_only_the_sign_that_fails_is_relaxed():
    claim = on(joints(2, 2), lambda j: all_of(bayes_flow(j) > 1, bayes_flow(j) < 3))
    [found] = of_kind(claim, "strictness")
    assert "all_of(bayes_flow(x) >= 1, bayes_flow(x) < 3)" in found.python[0]


@pytest.mark.parametrize("domain", [joints(2, 2), joints("n", 2)])
def test_groups_that_occur_are_weaker_than_full_support(domain):
    [found] = repair(on(domain, lambda j: parity_gap(j) == capacity(j, additive=True)))
    assert (found.kind, found.certified) == ("hypothesis", True)
    assert "every group occurs" in found.change


@pytest.mark.parametrize(
    ("domain", "conclusion", "expected"),
    [
        (UNIT, lambda x: x * (1 - x) > 0, "assume x > 0; assume x < 1"),
        (reals(), lambda x: (x * x - 1) / (x - 1) == x + 1, "assume x − 1 ≠ 0"),
        (joints(2, 2), lambda j: bayes_flow(j) < 2, "x has full support"),
    ],
)
def test_the_weakest_side_condition(domain, conclusion, expected):
    assert [each.change for each in of_kind(on(domain, conclusion), "hypothesis")] == [expected]


def test_a_gain_that_is_not_negative():
    @lemma(joint=joints(2, 2), gain=gains(2, 2))
    def miracle(joint, gain):
        assume(vulnerability(joint.prior, gain) > 0)
        return g_flow(joint, gain) <= capacity(joint)

    [found] = repair(miracle)
    assert found.certified and found.python == ("gain=gains(2, 2, low=0)  # in @lemma(...)",)


def test_a_claim_that_is_undefined_and_false_gets_both_changes():
    [found] = repair(on(stratified_joints(2, 2, 2), lambda j: equal_opportunity_gap(j) <= HALF))
    assert (found.kind, found.bound, found.certified) == ("bound", "1", True)
    assert [line.split("(")[0] for line in found.python[:2]] == ["assume", "assume"]


@pytest.mark.parametrize(
    ("domain", "conclusion"),
    [
        (UNIT, lambda x: x != 0),
        (UNIT, lambda x: x < x),
        (UNIT, lambda x: implies(x == 0, x == 1)),
        (distributions(2), lambda p: min_over(p.axes[0], lambda x: p[x]) != 0),
        (UNIT, lambda x: assume(x * x == 0) or x == 1),
        (UNIT, lambda x: assume(x > 2) or x < 0),
        (reals(), lambda x: x * x <= 5),
    ],
)
def test_nothing_trivial_contradictory_or_false_is_offered(domain, conclusion):
    assert list(repair(on(domain, conclusion))) == []


def test_a_candidate_with_no_verdict_is_a_conjecture():
    def undecided(claims, options):
        return [Result(claim, "unknown", False, {}, {}) for claim in claims]

    original = verify(on(joints(2, 2), lambda j: bayes_flow(j) < 2))
    found = repairs_of(original, Options(), undecided)
    assert {each.kind for each in found} == {"strictness", "hypothesis", "bound"}
    assert not any(found)
    for entry in found.to_json()["repairs"]:
        assert entry["change"].startswith("conjecture: ") and not entry["certified"]


def test_what_repair_takes():
    @lemma(p=distributions("n"), sizes=[2, 3])
    def sized(p):
        return vulnerability(p) >= 1

    assert [(each.id, each[0].bound) for each in repair(sized)] == [
        ("sized[2]", "1/2"),
        ("sized[3]", "1/3"),
    ]
    assert repair("flow_interval_as_printed")[0].kind == "strictness"
    with pytest.raises(QifproofError, match=r"repair\(\) takes"):
        repair(len)


LEMMAS = """
    def _gap(joint):
        return parity_gap(joint)

    @lemma(x=reals(0, 1))
    def squares(x):
        return x * x <= x

    @lemma(joint=joints(2, 2))
    def undefined(joint):
        return _gap(joint) == capacity(joint, additive=True)

    @lemma(x=reals(0, 1), ratio=reals(0, 1), expect="refuted")
    def wrong(x, ratio):
        use(squares, x=x)
        return x * x * ratio <= Fraction(1, 3)
"""


def test_the_command_writes_lemmas_that_verify_and_edits_nothing(qifproof, write, tmp_path):
    before = (path := write(LEMMAS)).read_bytes()
    done = qifproof("repair", "lemmas.py", "undefined", "wrong", "--json", "-o", "out.py")
    assert done.exit_code == 0
    output = json.loads(done.stdout)
    assert output["version"] == 1
    undefined, wrong = output["claims"]
    assert list(undefined) == ["id", "verdict", "repairs"] and wrong["verdict"] == "refuted"
    assert list(undefined["repairs"][0]) == ["kind", "change", "certified"]
    assert wrong["repairs"][0] | {"change": ""} == {
        "kind": "bound",
        "change": "",
        "certified": True,
        "bound": "1",
        "attained": True,
    }
    assert path.read_bytes() == before
    assert sorted(each.name for each in tmp_path.iterdir()) == ["lemmas.py", "out.py"]
    path.unlink()
    checked = qifproof("verify", "out.py", "--strict", "--json")
    assert checked.exit_code == 0
    ids = [claim["id"] for claim in json.loads(checked.stdout)["claims"]]
    assert ids == ["undefined_repaired", "squares_restated", "wrong_repaired"]


def test_the_file_of_the_user_is_never_the_output(qifproof, write, tmp_path):
    before = (path := write(LEMMAS)).read_bytes()
    for target in "lemmas.py", "out.txt", "nowhere/out.py":
        done = qifproof("repair", "lemmas.py", "-o", target)
        assert done.exit_code == 2 and "-o" in done.stderr
    assert path.read_bytes() == before and len(list(tmp_path.iterdir())) == 1


def test_verify_names_the_command_and_that_command_prints_the_line(qifproof, write):
    write(LEMMAS)
    said = qifproof("verify", "lemmas.py", "wrong", "--no-store").stdout
    command = said.split("To find what is true instead: qifproof ")[1].splitlines()[0]
    assert command == "repair lemmas.py wrong"
    shown = qifproof(*command.split()).stdout
    assert "bound: proved" in shown and "return x * x * ratio <= 1" in shown
    assert "repair" not in qifproof("verify", "lemmas.py", "squares", "--no-store").stdout


def test_a_claim_that_nothing_mends_fails_and_writes_no_file(qifproof, write, tmp_path):
    write("@lemma(x=reals(0, 1))\ndef never(x):\n    return x == 2\n")
    done = qifproof("repair", "lemmas.py", "-o", "out.py")
    assert done.exit_code == 1 and "No sign, usual side condition" in done.stdout
    assert not (tmp_path / "out.py").exists()
