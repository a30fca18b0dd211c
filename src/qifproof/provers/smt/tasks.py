"""What a solver is asked on each step of a claim, once a certificate has added steps of its own."""

from collections.abc import Iterator
from typing import NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.proofs import Proof


class Task(NamedTuple):
    """That `step` follows from those `given`. All are steps of the argument's statement.

    With a guide, the solver also gets the `laws`: each is a premise, if it has one, and a result.
    `proofs` are those of the step, and of the hints and premises that stand just before it.
    """

    step: int
    given: list[int]
    laws: list[tuple[list[int], int]]
    proofs: dict[int, Proof]

    def one_by_one(self) -> Iterator["Task"]:
        """A task for each of its proofs. Together they are too much for a solver to untangle."""
        # A premise that has had its own task is of no further use, and its law needs none.
        premises = {k for own, _ in self.laws for k in own if k in self.proofs}
        laws = [([k for k in own if k not in premises], result) for own, result in self.laws]
        for step, proof in self.proofs.items():
            given = sorted(k for k in {*self.given, *self.proofs} - premises if k < step)
            yield Task(step, given, [law for law in laws if law[1] < step], {step: proof})


def tasks(argument: Argument, last: int) -> list[Task]:
    """One for each step of the claim, of which `last` is the conclusion."""
    steps, added = argument.statement.steps, argument.added
    origins = [min(origin, last) for origin in argument.origins]
    proofs = {step: proof for step, _, proof in argument.obligations()}
    found = []
    for origin, own in {origin: k for k, origin in enumerate(origins)}.items():
        stated = (k for k in range(own) if k not in added)
        given = [k for k in stated if origins[k] < origin or steps[k].kind == "use"]
        results = (k for k in range(own) if steps[k].kind == "law")
        laws = [([k - 1] if added[k].has_premise else [], k) for k in results]
        # A root's premise stands before the first step that has the root, whatever its kind.
        since = max((k for k in proofs if k not in added and origins[k] < origin), default=-1)
        found.append(Task(own, given, laws, {k: proofs[k] for k in proofs if since < k <= own}))
    return found
