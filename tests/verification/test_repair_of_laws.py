"""`mutate` and `repair` on random variables, events, mappings and `where=`."""

# An event is written X == x.

import pytest

from qifproof import (
    assume,
    distributions,
    dobrushin,
    entropy,
    events,
    for_all,
    for_some,
    lemma,
    log,
    mappings,
    min_over,
    repair,
    sum_over,
    use,
    vectors,
    verify,
)
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.notation.changes import described, with_their_law
from qifproof.repairs.source import LemmaFile
from qifproof.rv import E, H, I, P, law, markov_chain, random_variables
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.variants import variants

THREE = {"X": random_variables("n"), "Y": random_variables("m"), "Z": random_variables("l")}


@lemma(**THREE)
def processing(X, Y, Z):
    assume(markov_chain(X, Y, Z))
    return I(X, Z) <= I(X, Y)


@lemma(**THREE)
def at_a_pair(X, Y, Z):
    use(processing, X=(X, Z), Y=Y, Z=Z)
    return I(X, (Y, Z), given=Z, base=2) <= H(X, Y) + entropy(law(X))


@lemma(X=random_variables("n"), Y=random_variables("n"), v=vectors("n"))
def means(X, Y, v):
    assume(for_all(X.axis, lambda x: P(X == x, given=X != Y) > 0))
    return E(lambda x, y: v[x] * log(P(Y == y)), X, Y, given=X != Y) <= 0


@lemma(X=random_variables(2), Y=random_variables(2))
def fixed_mean(X, Y):
    return E(lambda x, y: -log(P(X == x, Y == y)), X, Y) == H(X, Y)


@lemma(e=events("n"), f=mappings("n", "m"), p=distributions("n"))
def restricted(e, f, p):
    assume(for_some(p.axes, lambda x: 1 / p[x] > 2, where=lambda x: p[x] > 0))
    least = min_over(p.axes, lambda x: p[x], where=lambda x: e[x] == 1)
    return least <= dobrushin(f)


@lemma(p=distributions("n"))
def on_the_support(p):
    return entropy(p) == sum_over(p.axes, lambda x: -p[x] * log(p[x]), where=lambda x: p[x] > 0)


def written(stated, folder):
    file = LemmaFile("Written again.")
    file.add(Draft(trace(stated.claims[0])), "again", "It says the same.")
    (folder / "again.py").write_text(file.text(), encoding="utf-8")
    return select([str(folder / "again.py")])[-1]


def mutants(stated):
    [claim] = stated.claims
    return [(described(trace(claim), change), changed) for change, changed in variants(claim)]


@pytest.mark.parametrize("stated", [at_a_pair, means, fixed_mean, restricted, on_the_support])
def test_a_claim_is_written_as_python_again(stated, tmp_path):
    digest = trace(stated.claims[0]).statement.digest
    assert trace(written(stated, tmp_path)).statement.digest == digest


def test_a_guard_at_a_fixed_size_still_guards_when_written(tmp_path):
    @lemma(p=distributions(2))
    def inverses(p):
        return for_all(p.axes, lambda x: 1 / p[x] >= 1, where=lambda x: p[x] > 0)

    assert verify(written(inverses, tmp_path))


def test_dropping_the_chain_is_a_refuted_mutant():
    found = verify(dict(mutants(processing))["without X → Y → Z"]).counterexample
    X, Y, Z = found.values.values()
    assert I(X, Z) > I(X, Y)
    assert list(with_their_law(found.values)) == ["P(X, Y, Z)"]


def test_a_mutant_takes_a_lemma_at_the_same_groups():
    [claim] = at_a_pair.claims
    assert trace(Draft(trace(claim)).claim("same")).uses == processing.claims


def test_the_obligations_follow_a_changed_guard():
    each = mutants(on_the_support)
    [wider] = (claim for change, claim in each if "p[x] ≥ 0" in change)
    assert verify(wider).verdict == "undefined"
    assert len(dict(each)) == len(each) == 3


def test_an_event_is_widened_to_entries_between_0_and_1():
    changes = [change for change, _ in mutants(restricted) if " may " in change]
    assert changes == [f"{name} may have entries between 0 and 1" for name in "ef"]


def test_a_missing_markov_chain_is_proposed():
    @lemma(**THREE)
    def unchained(X, Y, Z):
        return I(X, Z) <= I(X, Y)

    lines = [line for each in repair(unchained, timeout=4) if each for line in each.python]
    assert "assume(markov_chain(X, Y, Z))  # before the other lines" in lines


def test_a_wrong_factor_becomes_1():
    @lemma(**THREE)
    def halved(X, Y, Z):
        assume(markov_chain(X, Y, Z))
        return I(X, Z) <= I(X, Y) / 2

    [bound] = (each for each in repair(halved, timeout=4) if each.kind == "bound")
    assert bound.certified
    assert bound.python == ("return I(X, Z) <= I(X, Y)  # in place of its return",)
