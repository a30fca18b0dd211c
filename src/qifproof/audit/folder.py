"""What a file or folder of proofs declares."""

from dataclasses import dataclass
from pathlib import Path

from qifproof.audit.fixes import Fix
from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.loading import load, select
from qifproof.lemmas.observation import Observation


@dataclass(frozen=True)
class Folder:
    path: Path
    claims: list[Claim]
    observations: list[Observation]
    fixes: list[Fix]


def read_folder(path: Path) -> Folder:
    # A paper may be audited by its data alone.
    claims = select([str(path)], slow=True) if load(path, Lemma) else []
    observations = load(path, Observation)
    if not (claims or observations):
        raise QifproofError(f"{path} has no lemma or observation; `qifproof new NAME` writes one")
    return Folder(path.resolve(), claims, observations, load(path, Fix))
