"""What the worker that has the searches and sympy is asked to do."""

import gc
import sys
import time
from collections.abc import Sequence
from typing import Any

from qifproof.lemmas.domains import Domain
from qifproof.logic.statement import Statement
from qifproof.provers.citing.index import Background
from qifproof.provers.citing.strategy import from_known_theorems
from qifproof.provers.encoding import PointData
from qifproof.provers.outcome import Found
from qifproof.provers.sampling.inputs import Case, Inputs
from qifproof.provers.sampling.points import Point
from qifproof.provers.search.prover import first_principles
from qifproof.provers.smt.portfolio import Model
from qifproof.provers.work import Work

# No search needs sympy, which is slow to import. So the worker does that when it first has no job.
IMPORTED_WHEN_IDLE = ("qifproof.provers.expansion",)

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


def expand_identities(statement: Statement, proofs: Any) -> list[bool]:
    from qifproof.provers import expansion

    return expansion.expand_identities(statement, proofs)


def prepare_inputs(inputs: Inputs, seeds: int, seconds: float) -> list[Case]:
    """Those of the first seeds: as many as this processor time allows."""
    gc.set_threshold(_COLLECTION_THRESHOLD)
    deadline = time.process_time() + seconds
    return [inputs(seed) for seed in range(seeds) if time.process_time() < deadline]


def algebraic_point(model: Model) -> PointData:
    from qifproof.provers.search import algebraic_points

    return algebraic_points.algebraic_point(model)
