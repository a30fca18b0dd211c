"""The library keeps the lemma file of each region that its report shows, with the evidence."""

import pytest

from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load, select
from qifproof.regions.boundary import find_region
from qifproof.regions.lemma_file import lemma_file
from qifproof.report.figures import ShapeFigure
from qifproof.seals import unsealed
from qifproof.verification.replay import Replay


@pytest.mark.parametrize("figure", load(LIBRARY, ShapeFigure), ids=lambda figure: figure.name)
def test_it_is_current_and_its_evidence_replays(figure):
    file, region = figure.kept_file, find_region(*figure.shape, additive=figure.additive)
    options = "--shape {}x{}".format(*figure.shape) + " --additive" * figure.additive
    renew = f"qifproof region {options} -o {file} && qifproof verify {file}"
    assert unsealed(file.read_bytes()).decode().strip() == lemma_file(region).strip(), renew
    assert {Replay()(claim).outcome for claim in select([str(file)])} == {"proved"}, renew
