"""The lemma file describes the same region, and its claims hold."""

import itertools
from contextlib import suppress
from fractions import Fraction

import pytest

from qifproof.lemmas.loading import load_lemmas, select
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.lemmas.tracing import trace
from qifproof.regions.boundary import find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.verification.runner import verify_claims


def written(folder, region):
    path = folder / "region.py"
    path.write_text(lemma_file(region), encoding="utf-8")
    return path


@pytest.mark.parametrize("additive", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (3, 1), (2, 2), (2, 4), (3, 3), (4, 3), (4, 4), (6, 3)])
def test_every_point_of_the_region_is_attained(tmp_path, shape, additive):
    region = find_region(*shape, additive=additive)
    stated = load_lemmas(written(tmp_path, region))[-1]
    claims = [claim for claim in stated.claims if claim.variant != "bound"]
    width = region.high - region.low or 1
    values = {region.low + width * Fraction(step, 8) for step in range(-2, 11)}
    values |= {piece.low for piece in (*region.upper, *region.lower, *region.mirrored)}
    for alpha, beta in itertools.product(values, repeat=2):
        inside = region.low <= alpha <= region.high
        if inside:
            least, greatest = region.at(alpha)
            inside = least.value <= beta <= greatest.value
        assert stated(alpha, beta) == region.contains(alpha, beta) == inside
        outcomes = []
        for claim in claims:
            with suppress(HypothesisNotMet):
                outcomes.append(claim(alpha=alpha, beta=beta))
        assert all(outcomes) and bool(outcomes) == inside
    assert all(trace(claim).statement.obligations for claim in stated.claims)


@pytest.mark.parametrize(
    ("n", "m", "additive"),
    [(1, 3, False), (2, 2, False), (2, 3, True), (3, 2, False), (3, 3, True)],
)
def test_verify_proves_the_file_four_ways(tmp_path, n, m, additive):
    path = written(tmp_path, find_region(n, m, additive=additive))
    results = verify_claims(select([str(path)]))
    assert [result for result in results if not result.as_expected(strict=True)] == []


def test_a_ceiling_set_too_low_is_refuted(tmp_path):
    path = written(tmp_path, find_region(2, 3, additive=True))
    path.write_bytes(path.read_bytes().replace(b"4 * beta <= 2 * alpha", b"5 * beta <= 2 * alpha"))
    (result,) = verify_claims(select([str(path), "additive_region_2x3[bound]"]))
    assert result.verdict == "refuted"


def test_two_by_two_states_the_bounds_of_the_thesis():
    text = lemma_file(find_region(2, 2))
    assert "(alpha + 1) * beta <= 3 * alpha" in text
    assert "(beta + 1) * alpha <= 3 * beta" in text


def test_a_cover_of_many_pieces_does_not_stall_the_search(tmp_path):
    # Its conclusion has eight alternatives of four conditions each, so cases multiply.
    path = written(tmp_path, find_region(4, 4, additive=True))
    (result,) = verify_claims(select([str(path), "additive_region_4x4[covered]"]))
    assert result.certified
