"""Proofs from known theorems: the core's, and the author's own."""

import json
from pathlib import Path

import pytest

from qifproof import verify
from qifproof.lemmas import tracing
from qifproof.lemmas.loading import select
from qifproof.provers.citing.index import core
from qifproof.verification import workers

COROLLARIES = {
    claim.id: claim
    for claim in select([str(Path(__file__).parents[2] / "benchmarks" / "corollaries.py")])
}
# For some of them, a lemma without which there is no short proof.
NEEDED = {
    "privacy_contracts_total_variation": "dobrushin_contraction",
    "contraction_and_then_pinsker": "pinsker_inequality",
    "triangle_after_a_channel": "total_variation_obeys_the_triangle_inequality",
    "the_middle_channel_caps_information": "min_capacity_caps_shannon_capacity",
    "pinsker_written_by_hand": "pinsker_inequality",
    "the_farthest_rows_cap_information": "information_is_at_most_the_mean_divergence",
}
HEADER = """
    PRIORS = distributions("n")

    def collisions(p):
        return sum_over(p.axes, lambda x: p[x] ** 2)
"""
# No lemma of the core is about this sum, so only the author's own can be cited for it.
CUBES = """
    @named
    def cubes(p):
        return sum_over(p.axes, lambda x: p[x] ** 3)

    @lemma(p=PRIORS)
    def few_triples(p):
        return cubes(p) <= vulnerability(p) ** 2
"""
COROLLARY = """
    @lemma(p=PRIORS, c=channels("n", "m"))
    def after_a_channel(p, c):
        return log(1 + cubes(pushforward(p, c))) <= vulnerability(pushforward(p, c)) ** 2
"""


def results_of(outcome):
    return {each["id"]: each for each in json.loads(outcome.stdout)["claims"]}


def certificate_of(folder, name):
    [path] = folder.glob(f"symbolic/**/{name}.json")
    return path


@pytest.mark.parametrize("name", COROLLARIES)
def test_a_corollary_is_certified_with_no_middle_step(name):
    result = verify(COROLLARIES[name])
    assert result.as_expected(strict=True), result.notes
    assert name not in NEEDED or NEEDED[name] in result.cited


def test_a_run_traces_only_the_lemmas_that_it_needs(monkeypatch):
    traced, run = set(), tracing.run
    monkeypatch.setattr(tracing, "_traces", type(tracing._traces)())
    monkeypatch.setattr(tracing, "run", lambda c, *a, **k: traced.add(c.id) or run(c, *a, **k))
    result = verify(COROLLARIES["privacy_contracts_total_variation"])
    assert set(result.cited) & core().keys() <= traced
    assert len(traced & core().keys()) < len(core()) / 10


def test_an_earlier_lemma_is_cited_and_replays_with_no_search(qifproof, write, monkeypatch):
    path = write(HEADER, CUBES, COROLLARY)
    found = results_of(qifproof("verify", str(path), "--json"))
    assert "few_triples" in found["after_a_channel"]["cited"]
    monkeypatch.setattr(workers, "run", lambda *_, **__: pytest.fail("it started a worker"))
    assert qifproof("replay", str(path)).exit_code == 0


def test_a_lemma_that_is_not_selected_is_verified_once_it_is_wanted(qifproof, write):
    path = write(HEADER, CUBES, COROLLARY)
    found = results_of(qifproof("verify", str(path), "after_a_channel", "--json"))
    assert "few_triples" in found["after_a_channel"]["cited"]
    assert qifproof("replay", str(path), "after_a_channel").exit_code == 0


def test_a_lemma_in_another_file_of_the_folder_is_cited(qifproof, write, tmp_path):
    write(HEADER, CUBES, name="paper/a.py")
    by_hand = "\n    def cubes(p):\n        return sum_over(p.axes, lambda x: p[x] ** 3)\n"
    second = write(HEADER, by_hand, COROLLARY, name="paper/b.py")
    found = results_of(qifproof("verify", "paper", "--json"))
    assert "few_triples" in found["after_a_channel"]["cited"]
    assert '"file":"a.py"' in certificate_of(tmp_path / "paper", "after_a_channel").read_text()
    assert qifproof("replay", str(second)).exit_code == 0


def test_a_certificate_cannot_make_it_run_a_file_outside_the_folder(qifproof, write, tmp_path):
    write("open('ran', 'w').close()\n", name="outside.py")
    path = write(HEADER, CUBES, COROLLARY, name="paper/lemmas.py")
    qifproof("verify", str(path))
    stored = certificate_of(tmp_path / "paper", "after_a_channel")
    text = stored.read_text().replace('"file":""', '"file":"../outside.py"')
    stored.write_text(text.replace("few_triples", "elsewhere"))
    outcome = qifproof("replay", str(path))
    assert outcome.exit_code == 1
    assert "no lemma 'elsewhere'" in outcome.output
    assert not (tmp_path / "ran").exists()


def test_a_proof_falls_with_the_lemma_that_it_cites(qifproof, write):
    path = write(HEADER, CUBES, COROLLARY)
    assert qifproof("verify", str(path)).exit_code == 0
    write(HEADER, CUBES.replace("** 2", "** 3"), COROLLARY)
    outcome = qifproof("replay", str(path), "after_a_channel")
    assert outcome.exit_code == 1
    assert "no lemma 'few_triples'" in outcome.output


def test_a_false_lemma_proves_nothing_though_the_samples_miss_it(qifproof, write):
    # It fails only from 7 values on, and the search for citations draws at 4.
    false = """
        @lemma(p=PRIORS)
        def first(p):
            return vulnerability(p) >= Fraction(1, 6)

        @lemma(p=PRIORS)
        def second(p):
            return 7 * vulnerability(p) >= 1
    """
    found = results_of(qifproof("verify", str(write(HEADER, false)), "--json", "--timeout", "4"))
    assert [each["verdict"] for each in found.values()] == ["refuted", "refuted"]


def test_twins_do_not_rest_on_each_other(qifproof, write):
    twin = """
    @lemma(p=PRIORS)
    def again(p):
        return cubes(p) <= vulnerability(p) ** 2
"""
    path = write(HEADER, CUBES, twin)
    found = results_of(qifproof("verify", str(path), "--json"))
    assert "few_triples" in found["again"]["cited"]
    assert "again" not in found["few_triples"]["cited"]
    assert qifproof("verify", str(path), "--frozen", "--strict").exit_code == 0


def test_a_lemma_is_not_cited_by_one_that_it_uses(qifproof, write):
    both = """
        @lemma(p=PRIORS, by=lambda p: use(later, p=p))
        def earlier(p):
            return collisions(p) <= 1

        @lemma(p=PRIORS)
        def later(p):
            return collisions(p) <= 1
    """
    found = results_of(qifproof("verify", str(write(HEADER, both)), "--json"))
    assert found["earlier"]["cited"] == ["later"]
    assert found["later"]["certified"]
    assert "earlier" not in found["later"]["cited"]


def test_an_own_lemma_may_have_the_id_of_one_in_the_core(qifproof, write):
    path = write(HEADER, CUBES.replace("few_triples", "pinsker_inequality"), COROLLARY)
    assert qifproof("verify", str(path), "--strict").exit_code == 0
    assert qifproof("replay", str(path)).exit_code == 0


def test_each_link_of_a_chain_may_cite(qifproof, write):
    chain = """
        def steps(p, q):
            distance, divergence = total_variation(p, q), kl_divergence(p, q)
            return calc(2 * distance**2, "<=", divergence, "<=", chi_squared(p, q))

        @lemma(p=PRIORS, q=distributions("n", full_support=True), by=steps)
        def chained(p, q):
            return 2 * total_variation(p, q) ** 2 <= chi_squared(p, q) + 1
    """
    found = results_of(qifproof("verify", str(write(HEADER, chain)), "--json"))
    assert found["chained"]["certified"]
    assert "pinsker_inequality" in found["chained"]["cited"]


def test_a_step_on_numbers_has_the_search_for_fixed_sizes(qifproof, write):
    step = """
        def schur(p, a, b, c):
            return a * (a - b) * (a - c) + b * (b - a) * (b - c) + c * (c - a) * (c - b) >= 0

        @lemma(p=PRIORS, a=reals(0), b=reals(0), c=reals(0), by=schur)
        def beside_a_table(p, a, b, c):
            cubic = a**3 + b**3 + c**3 + 3 * a * b * c
            return cubic + collisions(p) >= a * b * (a + b) + b * c * (b + c) + c * a * (c + a)
    """
    found = results_of(qifproof("verify", str(write(HEADER, step)), "--json"))
    assert found["beside_a_table"]["certified"]


def test_an_unknown_names_its_goal_and_what_the_nearest_lemma_lacks(qifproof, write):
    hard = """
        @lemma(p=PRIORS, q=PRIORS)
        def continuity(p, q):
            t = total_variation(p, q)
            bound = t * log(p.axes[0].size) - xlogy(t, t) - xlogy(1 - t, 1 - t)
            return all_of(t <= 1, entropy(p) - entropy(q) <= bound)
    """
    found = results_of(qifproof("verify", str(write(HEADER, hard)), "--json", "--timeout", "4"))
    notes = found["continuity"]["notes"]
    assert any(note.startswith("Left to prove: entropy(p) − entropy(q) ≤") for note in notes)
    assert any("but lacks ∀x: q[x] = 0 ⇒ p[x] = 0" in note for note in notes)
    assert any(note.startswith("At n = 2 ") for note in notes)


def test_an_unknown_says_that_size_two_is_certified(qifproof, write):
    hard = """
        @lemma(a=vectors("n"))
        def sums_outweigh_differences(a):
            return sum_over(a.axes * 2, lambda x, z: abs(a[x] + a[z]) - abs(a[x] - a[z])) >= 0
    """
    found = results_of(qifproof("verify", str(write(HEADER, hard)), "--json", "--timeout", "6"))
    assert found["sums_outweigh_differences"]["verdict"] == "unknown"
    assert any(
        note.startswith("At n = 2 it is certified")
        for note in found["sums_outweigh_differences"]["notes"]
    )
