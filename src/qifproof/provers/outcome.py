"""What a search for a certificate reports."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact
from qifproof.provers.work import Work


class Added(NamedTuple):
    """What the choice of laws tells a search about the steps of a statement.

    For a step that is of use to just one other, `serves` has that one: the rest are proved without
    it. An obligation gets the work that `allowances` has for it; with 0, None stands for its proof.
    """

    serves: Mapping[int, int] = MappingProxyType({})
    allowances: Mapping[int, float] = MappingProxyType({})

    def begin(self, step: int, work: Work) -> bool:
        """Set the work for this obligation, and say whether to prove it."""
        if self.allowances.get(step):
            work.allow(self.allowances[step])
        return self.allowances.get(step) != 0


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
