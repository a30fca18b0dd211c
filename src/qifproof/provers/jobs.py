"""What the worker that has sympy and the searches loaded is asked to do."""

import gc
import sys
from collections.abc import Sequence

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.citing.index import Background
from qifproof.provers.citing.strategy import from_known_theorems
from qifproof.provers.expansion import expand_identities
from qifproof.provers.outcome import Found
from qifproof.provers.sampling.points import Point
from qifproof.provers.search.algebraic_points import algebraic_point
from qifproof.provers.search.prover import first_principles
from qifproof.provers.work import Work

__all__ = ["algebraic_point", "expand_identities", "find_proofs"]

_RECURSION_LIMIT = 20_000
# A search keeps most of what it makes, so garbage is collected only after so many allocations.
_COLLECTION_THRESHOLD = 100_000


def find_proofs(
    statement: Statement,
    samples: Sequence[Point],
    seconds: float,
    domains: Sequence[Domain] = (),
    background: Background | None = None,
) -> Found:
    """A proof for each obligation in turn, within the work that so many seconds are worth.

    The `domains` of its variables serve to draw samples. Without a `background` it cites no lemma.
    """
    sys.setrecursionlimit(_RECURSION_LIMIT)
    gc.set_threshold(_COLLECTION_THRESHOLD)
    if background:
        return from_known_theorems(statement, samples, seconds, domains, background)
    return first_principles(statement.argued, samples, Work.worth(seconds), domains)
