"""A region is called proved only on the strength of a checked lemma that states that region."""

import shutil

import pytest

from qifproof import measure
from qifproof.lemmas.loading import select
from qifproof.regions.boundary import Region, find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.regions.mixtures import Corner, Piece
from qifproof.regions.status import caption, proved_by
from qifproof.verification.runner import Options, verify_claims

REGION = find_region(2, 2, additive=True)


def prove(folder, text):
    (folder / "found.py").write_text(text, encoding="utf-8")
    assert all(verify_claims(select([str(folder)]), Options(stores=lambda claim: True)))
    return folder


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return prove(tmp_path_factory.mktemp("library"), lemma_file(REGION))


def test_a_verified_lemma_proves_its_region_and_no_other(library):
    assert proved_by(REGION, library) == "additive_region_2x2"
    assert proved_by(find_region(2, 2), library) is None
    assert proved_by(find_region(2, 3, additive=True), library) is None


@pytest.mark.parametrize("part", ["bound", "attained-2", "covered"])
def test_every_certificate_is_needed(library, tmp_path, part):
    shutil.copytree(library, tmp_path, dirs_exist_ok=True)
    (certificate,) = tmp_path.rglob(f"*.{part}.json")
    certificate.unlink()
    assert proved_by(REGION, tmp_path) is None


def test_a_wrongly_computed_region_is_not_called_proved(library):
    (piece,) = REGION.upper
    too_low = Piece(Corner.of(((3, 1), (0, 1)), additive=True), piece.end)
    assert proved_by(Region(True, REGION.origin, (too_low,), REGION.mirrored), library) is None


def test_the_same_points_for_other_measures_do_not_count(tmp_path):
    # The region is symmetric, so the two flows fill it in the other order too.
    text = lemma_file(REGION).replace("bayes_flow(joint", "bayes_flow(joint.T")
    text = text.replace("counts(*shares(alpha, beta)))", "counts(*shares(alpha, beta))).T")
    assert proved_by(REGION, prove(tmp_path, text)) is None


@pytest.mark.parametrize(
    ("size", "additive", "name"),
    [
        (2, False, "average_multiplicative_region"),
        (2, True, "average_additive_region"),
        (3, False, "three_by_three_region"),
    ],
)
def test_the_library_proves_the_regions_that_are_found(size, additive, name):
    assert caption(find_region(size, size, additive=additive)) == f"Proved: {name}"


def test_each_panel_of_a_measurement_has_its_own_status():
    figure = measure([0, 0, 1, 1, 2, 2], [0, 1, 1, 1, 2, 0]).plot()
    multiplicative, additive = (axes.get_xlabel() for axes in figure.axes)
    assert "Proved" in multiplicative
    assert "Conjecture" in additive
