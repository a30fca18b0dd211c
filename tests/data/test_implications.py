"""What `measure` says the lemmas imply is true, and the lemmas it names exist."""

import itertools
import operator
from fractions import Fraction

import numpy as np
import pytest

import qifproof as q
from qifproof import bundled, measure
from qifproof.regions import caps

RELATIONS = {"<=": operator.le, "==": operator.eq}
SHAPES = list(itertools.product(range(2, 6), repeat=2))


def measured(counts, **options):
    group, prediction = np.indices(np.shape(counts)).reshape(2, -1)
    return measure(group, prediction, weight=np.ravel(counts), **options)


def citations():
    """Each lemma that is cited, with the shape of the joint that it is applied to."""
    return sorted(
        {
            (implied.lemma, shape if implied.measure.startswith("direct") else shape[::-1])
            for shape in SHAPES
            for implied in measured(np.ones(shape, int)).implications
        }
    )


@pytest.mark.parametrize(("name", "shape"), citations(), ids=str)
def test_a_cited_lemma_is_in_the_library_at_that_shape(name, shape):
    claims = [claim for claim in bundled(name).claims if claim.expect == "proved"]
    stated = {domain.sizes for claim in claims for domain in claim.domains.values()}
    assert stated & {shape, ("n", "m")}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_implication_holds(shape):
    generator, checked = np.random.default_rng(0), 0
    for _ in range(150 if shape == (2, 2) else 15):
        counts = generator.choice([0, 0, 1, 2, 3, 10], shape)
        counts[0, 0] += 1
        found = measured(counts)
        for implied in found.implications:
            assert RELATIONS[implied.relation](found[implied.measure], implied.bound), counts
            checked += 1
    assert checked


def test_empty_groups_and_classes_do_not_count_towards_the_shape():
    counts = [[2, 1, 1], [0, 3, 0]]
    assert measured(np.pad(counts, 1)).implications == measured(counts).implications != []


@pytest.mark.parametrize(
    ("counts", "name"),
    [
        ([[2, 1], [0, 1]], "direct_average_additive"),
        ([[2, 1], [0, 1]], "direct_average_multiplicative"),
        ([[2, 1, 1], [0, 1, 0], [0, 0, 1]], "direct_average_multiplicative"),
    ],
)
def test_caps_are_attained_on_the_boundary(counts, name):
    found = measured(counts)
    assert found[name] == min(i.bound for i in found.implications if i.measure == name)


def test_a_large_shape_cites_the_bound_for_every_size():
    found = measured(np.ones((7, 9), int))
    assert "by reverse_flow_caps_direct_flow_at_every_size" in str(found)


def test_nothing_is_drawn_from_a_gap_other_than_the_one_shown():
    found = measured([[3, 1, 0], [1, 3, 0]], positive=2)
    assert found["parity_gap"] == 0
    assert not any("gap" in implied.premise for implied in found.implications)


def test_a_bound_is_read_from_the_lemma_that_it_names(monkeypatch):
    @q.lemma(joint=q.joints(2, 2))
    def looser(joint):
        alpha, beta = q.bayes_flow(joint), q.bayes_flow(joint.T)
        return q.all_of(beta >= 1, 2 * beta <= alpha + 3, beta <= 3, q.capacity(joint) >= beta - 1)

    monkeypatch.setattr(caps, "_claim", lambda name: looser.claims[0])
    assert caps.cap("looser", caps.DIRECT_FLOW, {caps.REVERSE_FLOW: Fraction(3, 2)}) == (
        "<=",
        Fraction(9, 4),
    )
