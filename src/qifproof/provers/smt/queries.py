"""What a solver is asked, on any route. A solver's worker needs no more of a script than this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from qifproof.provers.smt.direct import apply

# The direct route owes nothing to the certificate; the guided one has its cases and products.
DIRECT, GUIDED = "direct", "guided"
# For a proof by citation. The second has a guide even for the lemmas that the first puts directly.
BY_LEMMAS = CITED, CITED_WITH_GUIDES = ("cited", "cited with guides")
# Each has more help than those before it.
ROUTES = (DIRECT, GUIDED, *BY_LEMMAS)


class Query(NamedTuple):
    """One condition. It is `linear` if no law of multiplication is needed, once it is expanded."""

    condition: str
    linear: bool = False


class Section(NamedTuple):
    """If every query is unsatisfiable, the step holds. Preliminaries have no step.

    A preliminary names the functions that it has as `unknowns`, such as "logarithm". It is
    `tentative` if a guide is at hand, should it stall.
    """

    step: int | None
    route: str
    definitions: str
    queries: tuple[Query, ...]
    unknowns: str = ""
    tentative: bool = False


@dataclass(frozen=True)
class Script:
    """Only if it `has_the_claim` does its prelude declare the claim's variables."""

    prelude: str
    sections: tuple[Section, ...]
    has_the_claim: bool = True


def query(conditions: Sequence[str], *, linear: bool = False) -> Query:
    return Query(apply("and", conditions), linear)
