"""What a search for a certificate is told beside the statement, and what it reports."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from qifproof.checker.facts import Fact
from qifproof.logic.statement import Node, Step
from qifproof.provers.work import Work


class Added(NamedTuple):
    """How a search is to treat the steps that the choice of laws has added to a statement.

    `serves` maps a step to the only obligation whose proof may use it. `allowances` maps an
    obligation to the work for its proof. With 0 it is skipped, and None stands for its proof.
    """

    serves: Mapping[int, int] = MappingProxyType({})
    allowances: Mapping[int, float] = MappingProxyType({})

    def begin(self, step: int, work: Work) -> bool:
        """Set the work for this obligation, and say whether to prove it."""
        allowance = self.allowances.get(step)
        if allowance == 0:
            return False
        if allowance is not None:
            work.allow(allowance)
        return True


class OpenCase(NamedTuple):
    """Where the search stopped: it could not refute `denied` in the case `assumed`.

    Both are facts of the checker's translation of the statement with its hints. `denied` is the
    negation of one conjunct of the obligation. Unless it `ran_out` of work, it tried everything.
    A claim on entropies `is_beyond_shannon` if it is shown not to follow from his inequalities.
    """

    ran_out: bool
    denied: tuple[Fact, ...] = ()
    assumed: tuple[Fact, ...] = ()
    is_beyond_shannon: bool = False


class NearLemma(NamedTuple):
    """What the lemma with this digest `gives`, at the arguments of a `use` step.

    It `lacks` a hypothesis, or `leaves` a condition from which the goal would follow, or neither.
    """

    digest: str
    step: Step
    gives: int
    lacks: int | None = None
    leaves: int | None = None


class Gap(NamedTuple):
    """The goal that remains, and the nearest lemmas. The `nodes` go on from the statement's.

    It `is_cut_short` if the work ran out before every move had been tried.
    """

    nodes: tuple[Node, ...]
    goal: int
    nearest: tuple[NearLemma, ...]
    is_cut_short: bool = False


class Found(NamedTuple):
    """The proofs of the obligations, as JSON. If one stayed `open`, only of those before it."""

    proofs: Any
    open: OpenCase | None = None
    gap: Gap | None = None
