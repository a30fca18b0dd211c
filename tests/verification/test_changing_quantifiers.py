"""Variants of claims with quantifiers and powers, and such claims as Python again."""

from fractions import Fraction

import pytest

from qifproof import (
    Channel,
    Prior,
    QifproofError,
    all_of,
    assume,
    capacity,
    channels,
    distributions,
    entropy,
    events,
    for_all,
    for_some,
    infimum,
    lemma,
    log,
    naturals,
    parallel_power,
    reals,
    refines,
    require,
    shannon_capacity,
    sum_over,
    supremum,
    tensor_power,
    total_variation,
    verify,
)
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.changes import described
from qifproof.repairs.source import LemmaFile
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.variants import variants

PRIORS = distributions("m")


@lemma(x=reals(0, 1))
def restricted(x):
    return for_all(reals(0), lambda y: x / (y + 1) <= 1 / y, where=lambda y: all_of(y > 0, y <= 5))


@lemma()
def with_a_pole_near_by():
    return for_all(reals(0, 1), lambda y: 1 / (Fraction(201, 200) - y) <= 200)


@lemma(x=reals(0, 1))
def highest(x):
    return supremum(reals(0, 1), lambda y: x - y, where=lambda y: y <= 2) <= 1


@lemma(p=PRIORS, n=naturals(2))
def two_copies_at_least(p, n):
    return entropy(tensor_power(p, n)) >= 2 * entropy(p)


@lemma(p=PRIORS, n=naturals(1))
def entries_of_a_power(p, n):
    copies = tensor_power(p, n + 1)
    return for_all(tensor_power(p, n).axes[0], lambda x: tensor_power(p, n)[x] <= entropy(copies))


@lemma(c=channels("n", "m"))
def three_runs(c):
    return capacity(parallel_power(c, 3)) <= capacity(c) ** 3


@lemma(p=PRIORS)
def every_count(p):
    return for_all(naturals(1), lambda n: entropy(tensor_power(p, n)) >= entropy(p))


@lemma(p=PRIORS)
def of_a_new_size(p):
    def outputs_are_few(c):
        xs, ys = c.axes
        return for_all(ys, lambda y: sum_over(xs, lambda x: p[x] * c[x, y]) <= 1)

    return for_all(channels("m", "l"), outputs_are_few)


def above(t):
    return for_some(reals(), lambda y: y > t)


@lemma(x=reals())
def one_name_twice(x):
    return for_all(reals(), lambda y: above(y + x))


@lemma(p=distributions(2))
def at_a_fixed_size(p):
    return infimum(distributions(2), lambda q: total_variation(p, q) + q[0] / (p[1] + 1)) >= 0


def just_above(x, z):
    require(z * z >= 0)
    return {"y": z + x + 1}


@lemma(x=reals(), by=just_above)
def with_a_witness(x):
    return for_all(reals(), lambda z: for_some(reals(), lambda y: y > z + x))


@lemma(a=channels("n", "m"), b=channels("n", "l"))
def less_leaks(a, b):
    assume(refines(a, b))
    return shannon_capacity(b) <= log(capacity(a))


@lemma(p=PRIORS)
def on_events(p):
    return for_all(events("m"), lambda s: sum_over(p.axes[0], lambda x: s[x] * p[x]) < 1)


def mutants(stated):
    [claim] = stated.claims
    return {described(trace(claim), change): changed for change, changed in variants(claim)}


def again(stated):
    return Draft(trace(stated.claims[0])).claim("again")


def written(stated, folder):
    file = LemmaFile("Written again.")
    file.add(Draft(trace(stated.claims[0])), "again", "It says the same.")
    (folder / "again.py").write_text(file.text(), encoding="utf-8")
    return select([str(folder / "again.py")])[-1]


@pytest.mark.parametrize(
    "stated",
    [
        restricted,
        highest,
        entries_of_a_power,
        three_runs,
        every_count,
        of_a_new_size,
        one_name_twice,
        at_a_fixed_size,
        with_a_witness,
        less_leaks,
        on_events,
    ],
)
def test_a_claim_is_written_as_python_again(stated, tmp_path):
    digest = trace(stated.claims[0]).statement.argued.digest
    assert trace(written(stated, tmp_path)).statement.argued.digest == digest


def test_a_witness_is_written_with_the_variables_that_it_takes(tmp_path):
    written(with_a_witness, tmp_path)
    steps = '_again(x, z):\n    require(z * z >= 0)\n    return {"y": z + x + 1}\n'
    assert steps in (tmp_path / "again.py").read_text(encoding="utf-8")


def test_variants_reach_a_quantifiers_domain_guard_and_body():
    found = mutants(restricted)
    assert found.keys() >= {
        "y may be below 0",
        "without y ≤ 5",
        "y ≤ 101/20  (was y ≤ 5)",
        "x/(y + 1) < 1/y  (was x/(y + 1) ≤ 1/y)",
    }
    assert not any("99/20" in change for change in found)
    assert verify(found["without y ≤ 5"]).verdict == "proved"


@pytest.mark.parametrize("change", ["without y > 0", "y ≥ 0  (was y > 0)"])
def test_a_weaker_guard_guards_less(change):
    result = verify(mutants(restricted)[change])
    assert (result.verdict, result.counterexample.values["y"]) == ("undefined", 0)


def test_a_moved_constant_moves_the_obligation_of_its_divisor():
    [moved] = (c for change, c in mutants(with_a_pole_near_by).items() if "19899/20000" in change)
    obligation = trace(moved).entries[0].condition.args[1]
    assert obligation.args[0].args[0].value == Fraction(19899, 20000)


def test_a_supremum_over_a_wider_domain_must_be_bounded_there():
    found = mutants(highest)
    assert "y < 2  (was y ≤ 2)" not in found
    assert verify(found["y may be below 0"]).verdict == "undefined"


def test_the_count_of_copies_goes_down_to_1_and_no_further():
    assert verify(mutants(two_copies_at_least)["n may be 1"]).counterexample.values["n"] == 1
    assert not any("may be" in change for change in mutants(entries_of_a_power))
    assert not any("may be" in change for change in mutants(every_count))


def test_a_variant_drops_a_by_that_names_what_is_gone():
    @lemma(x=reals(), by=lambda x, y: y)
    def between(x):
        assume(for_some(reals(0), lambda y: x == y))
        return for_some(reals(), lambda z: z == x)

    found = mutants(between)
    assert found["without ∃y ∈ [0, ∞): x = y"].by is None
    assert found["y may be below 0"].by is not None


def test_on_numbers_a_draft_computes_what_its_lemma_does():
    noisy, identity = Channel([["1/2", "1/2"], ["1/2", "1/2"]]), Channel([[1, 0], [0, 1]])
    assert again(less_leaks)(a=identity, b=noisy) is True
    assert again(on_events)(p=Prior(["1/3", "2/3"])) is False
    assert again(two_copies_at_least)(p=Prior(["1/3", "2/3"]), n=1) is False


@pytest.mark.parametrize(
    ("stated", "given"),
    [(highest, {"x": 1}), (every_count, {"p": Prior([1])}), (of_a_new_size, {"p": Prior([1])})],
)
def test_on_numbers_a_draft_refuses_an_infinite_domain(stated, given):
    with pytest.raises(QifproofError, match="on numbers"):
        again(stated)(**given)
