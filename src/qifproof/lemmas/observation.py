"""Empirical claims: figures that a work prints, to be compared with figures computed anew."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from qifproof.lemmas.declarations import announce
from qifproof.lemmas.lemma import Sources, as_sources
from qifproof.lemmas.sources import Source
from qifproof.logic.runs import Location, caller


@dataclass(frozen=True)
class Comparison:
    """One figure as printed and as measured, and whether the two agree by a stated rule."""

    quantity: str
    printed: str
    measured: str
    agrees: bool


@dataclass(frozen=True, eq=False)
class Observation:
    function: Callable[[], Iterable[Comparison]]
    sources: tuple[Source, ...]
    location: Location

    @property
    def id(self) -> str:
        return self.function.__name__

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.function) or ""


def observation(*, source: Sources) -> Callable[[Callable[[], Iterable[Comparison]]], Observation]:
    """Declare a function that yields comparisons. Its passage is reproduced if they all agree."""
    location = caller()
    return lambda function: announce(Observation(function, as_sources(source), location))
