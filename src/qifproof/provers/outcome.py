"""What a search for a certificate reports."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact

# For a step that is of use to just one other, that one. The rest are proved without it.
Serves = Mapping[int, int]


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
