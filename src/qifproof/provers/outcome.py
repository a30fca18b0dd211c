"""What a search for a certificate reports."""

from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact


class Added(NamedTuple):
    """What the choice of laws tells a search about the steps of a statement.

    For a step that is of use to just one other, `serves` has that one: the rest are proved without
    it. A `skipped` obligation gets None for a proof.
    """

    serves: Mapping[int, int] = MappingProxyType({})
    skipped: Container[int] = ()


class OpenCase(NamedTuple):
    """Where the search stopped: it could not refute `denied` in the case `assumed`.

    Both are facts of the checker's translation of the statement with its hints. `denied` is the
    negation of one conjunct of the obligation. Unless it `ran_out` of work, it tried everything.
    """

    ran_out: bool
    denied: tuple[Fact, ...] = ()
    assumed: tuple[Fact, ...] = ()


class Found(NamedTuple):
    """A proof for each obligation, as JSON. Those before the `open` one, if there is such."""

    proofs: Any
    open: OpenCase | None = None
