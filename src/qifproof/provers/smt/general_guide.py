"""Help for a solver that stalls on a claim of fixed size, which a proof for every size certifies.

The solver then rechecks an instance of the general statement. That it implies the claim is left to
the checker, so the script and the result say which instance it is. It is a small one: at size 3,
a proof with a few dozen products can already keep a solver for seconds.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from qifproof.checker.arguments import Argument
from qifproof.checker.embedded import embedded
from qifproof.checker.specializing import steps_needed
from qifproof.logic.statement import Statement
from qifproof.provers.smt.instance_guide import InstanceGuide
from qifproof.provers.smt.tasks import Task

DEFAULT_SIZE = 2


class GeneralGuide:
    """`lines` declare and define what a query needs, beside the variables of the claim.

    A smaller instance takes a corner of each of the claim's tables for its own.
    """

    def __init__(self, claimed: Statement, proofs: Any) -> None:
        argument = Argument(claimed, proofs)
        self._origins = argument.origins
        self._needed = steps_needed(claimed, argument.stated, argument.sizes)
        self._proofs = {step: proof for step, _, proof in argument.obligations()}
        self._guide = InstanceGuide(argument, claimed, _sizes(argument.sizes, proofs))
        self.lines = self._guide.lines

    def queries(self, step: int) -> Iterator[list[str]]:
        """A query's conditions, for each general obligation on which the claim's step rests."""
        for place, proof in self._proofs.items():
            if self._origins[place] < self._needed[step]:
                task = Task(place, given=list(range(place)), laws=[], proofs={place: proof})
                yield self._guide.query(task)


def _sizes(own: tuple[int, ...], proofs: Any) -> tuple[int, ...]:
    """The claim's own sizes, capped at the certificate's "recheck"."""
    cap = proofs.get("recheck")
    if type(cap) is not int or cap <= 1:  # The checker does not read it, so it may be anything.
        cap = DEFAULT_SIZE
    return tuple(min(size, cap) for size in own)


def sizes_rechecked(claimed: Statement, proofs: Any) -> dict[str, int]:
    """The instance of the general statement that a solver gets, in place of the claim."""
    general, own = embedded(claimed, proofs)
    return dict(zip(general.sizes, _sizes(own, proofs), strict=True))


def at_instance(sizes: Mapping[str, int]) -> str:
    return "at " + ", ".join(f"{name} = {n}" for name, n in sizes.items())
