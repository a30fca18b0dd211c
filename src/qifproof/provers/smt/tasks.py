"""What a solver is asked on each step of a claim, once a certificate has added steps of its own."""

from collections.abc import Iterator
from typing import NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.proofs import Proof


class Implication(NamedTuple):
    """An instance of a law, as steps: its premise, if it has one, and its result."""

    premises: list[int]
    result: int


class Task(NamedTuple):
    """That `step` follows from those `given`. All are steps of the argument's statement.

    With a guide, the solver also gets the `laws`. `proofs` are those of the step, and of the hints
    and premises that stand just before it.
    """

    step: int
    given: list[int]
    laws: list[Implication]
    proofs: dict[int, Proof]

    def one_by_one(self) -> Iterator["Task"]:
        """A task for each of its proofs, since a solver stalls on them all together."""
        # A premise with a task of its own is checked there, so its law is given without it.
        checked = {k for law in self.laws for k in law.premises if k in self.proofs}
        laws = [
            Implication([k for k in law.premises if k not in checked], law.result)
            for law in self.laws
        ]
        for step, proof in self.proofs.items():
            given = sorted(k for k in {*self.given, *self.proofs} - checked if k < step)
            yield Task(step, given, [law for law in laws if law.result < step], {step: proof})


def tasks(argument: Argument, last: int) -> list[Task]:
    """One for each step of the claim, of which `last` is the conclusion."""
    steps, added = argument.statement.steps, argument.added
    # Each step's origin is a step of the claim. The hints count as part of the conclusion.
    origins = [min(origin, last) for origin in argument.origins]
    # Added steps and hints go before the claim's own step, so that is the last with its origin.
    own_steps = {origin: k for k, origin in enumerate(origins)}
    proofs = {step: proof for step, _, proof in argument.obligations()}
    found = []
    for origin, own in own_steps.items():
        stated = (k for k in range(own) if k not in added)
        given = [k for k in stated if origins[k] < origin or steps[k].kind == "use"]
        results = (k for k in range(own) if steps[k].kind == "law")
        laws = [Implication([k - 1] if added[k].has_premise else [], k) for k in results]
        # A law's premise may stand before a step that is no obligation. So this task takes every
        # proof since the claim's previous obligation.
        since = max((k for k in proofs if k not in added and origins[k] < origin), default=-1)
        found.append(Task(own, given, laws, {k: proofs[k] for k in proofs if since < k <= own}))
    return found
