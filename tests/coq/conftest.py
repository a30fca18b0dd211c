import re
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from qifproof.cli import main
from qifproof.coq.project import Project
from qifproof.lemmas.loading import select
from qifproof.verification.replay import Replay

HERE = Path(__file__).parent
# A stored sample of each version of the certificate, and what those leave out.
FOLDERS = [*sorted((HERE.parent / "checker").glob("version_*")), HERE / "sample"]
BUNDLED = [
    "miracle",
    "reverse_flow_caps_direct_flow",
    "conjecture_as_printed",
    "data_processing_for_lift",
    "pinsker_inequality",
    "capacities_fill_the_closed_square",
    "employer_vulnerabilities",
]


@pytest.fixture(scope="session")
def run():
    def invoke(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def certificates():
    claims = [claim for folder in FOLDERS for claim in select([str(folder)])] + select(BUNDLED)
    replayed = Replay().with_all_that_they_need(claims)
    return {claim: each.certificate for claim, each in replayed.items()}


@pytest.fixture(scope="session")
def sample(certificates):
    project = Project(certificates)
    for claim in certificates:
        project.add(claim)
    return project


@pytest.fixture(scope="session")
def statement():
    """That of the theorem in a file, on one line."""
    return lambda text: " ".join(re.search(r"(?s)\nTheorem \w+ :(.*?)\.\nProof\.", text)[1].split())


@pytest.fixture(scope="session")
def shell():
    def call(command, folder):
        return subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)

    return call
