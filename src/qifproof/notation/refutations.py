"""The walk through a certificate's proofs: obligations, middle steps and cases."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from qifproof.checker.arguments import Argument
from qifproof.checker.extension import Addition
from qifproof.checker.facts import Fact, leaves
from qifproof.checker.proofs import (
    Cases,
    Have,
    Identity,
    Last,
    Mixture,
    Proof,
    Quotient,
    Replace,
    Step,
)
from qifproof.lemmas.tracing import Trace
from qifproof.logic.functions import LAWS
from qifproof.notation.algebra import Algebra
from qifproof.notation.indices import binding
from qifproof.notation.layout import Layout, Line, row, sentence, words
from qifproof.notation.pieces import Piece

DEFINITION, DOMAIN, SUPPOSED, SHOWN, CASE = (
    "definition", "domain", "supposed", "shown above", "this case",
)  # fmt: skip
SIDE_CONDITION, MIDDLE_STEP = "Side condition", "Middle step"
_GROUNDS = {"domain": DOMAIN, "assume": "hypothesis", "use": "lemma used"}
_RESULTS: dict[type, str] = {Mixture: "shares", Quotient: DEFINITION}


class Assumptions(NamedTuple):
    """Why each fact at hand holds, and the facts that have been printed on the way here."""

    grounds: list[str]
    shown: set[Fact]
    depth: int

    def assuming(self, fact: Fact, ground: str) -> Assumptions:
        grounds = self.grounds + [ground] * len(leaves([fact], "and"))
        return Assumptions(grounds, set(self.shown), self.depth + 1)

    def knowing(self, fact: Fact, ground: str = SHOWN) -> Assumptions:
        return self.assuming(fact, ground)._replace(depth=self.depth)


class Obligation(NamedTuple):
    """A step of the claim, the fact that it fails, and what refutes that in its `scope`."""

    step: int
    fails: Fact
    scope: Assumptions
    proof: Proof


def _reason(added: Addition, argument: Argument) -> str:
    """For a fact that the certificate puts in."""
    entry = added.entry
    if added.rule == "enclosure":
        return "by rational bounds"
    if added.rule == "gibbs":
        bound = "a sharper form of " if entry.get("bound") or entry.get("power") else ""
        return f"by log ab = log a + log b and {bound}Gibbs's w·log(w/v) ≥ w − v"
    if isinstance(cited := entry["cite"], str):
        return LAWS[cited].reason
    lemma = argument.carried[cited].lemma
    return f"by {lemma}" if lemma else "by a lemma that the certificate states and proves"


class Refutations(ABC):
    """A subclass says how an identity is written, and the rules that only fixed sizes have."""

    def __init__(self, traced: Trace, argument: Argument, algebra: Algebra) -> None:
        self._traced, self._argument, self._algebra = traced, argument, algebra
        self._laws = [k for k, step in enumerate(argument.statement.steps) if step.kind == "law"]

    @abstractmethod
    def _identity(self, scope: Assumptions, step: Identity) -> Iterator[Line]: ...

    def _obligations(self) -> list[Obligation]:
        """The last comes first: it is the one that a reader came for."""
        grounds, found = self._grounds(), list[Obligation]()
        each = zip(
            self._argument.translation.obligations(), self._argument.obligations(), strict=True
        )
        for (step, known, fails), (_, _, proof) in each:
            scope = Assumptions([grounds[fact] for fact in known], set(), 0).assuming(
                fails, SUPPOSED
            )
            found.append(Obligation(step, fails, scope, proof))
        return found[-1:] + found[:-1]

    def _grounds(self) -> dict[Fact, str]:
        """Why each fact of the statement may be used."""
        translation, stated = self._argument.translation, self._argument.statement
        grounds = dict.fromkeys(leaves(translation.definitions.values(), "and"), DEFINITION)
        for index, step in enumerate(stated.steps):
            for fact in leaves([translation.holds[step.condition]], "and"):
                own = f"law {self._laws.index(index) + 1}" if step.kind == "law" else None
                grounds.setdefault(fact, own or _GROUNDS.get(step.kind) or self._proved_as(index))
        return grounds

    def _proved_as(self, step: int) -> str:
        *earlier, _ = self._argument.statement.obligations
        alike = [each for each in earlier if self._kind(each) == self._kind(step)]
        return f"{self._kind(step).lower()} {sum(each <= step for each in alike)}"

    def _kind(self, step: int) -> str:
        if added := self._argument.added.get(step):
            return MIDDLE_STEP if added.rule == "show" else SIDE_CONDITION
        entry = self._traced.argued_entries[self._argument.origins[step]]
        return SIDE_CONDITION if entry.implicit else MIDDLE_STEP

    def _described(self, step: int) -> str:
        if (added := self._argument.added.get(step)) is None:
            return self._traced.argued_entries[self._argument.origins[step]].description
        if added.rule == "show":
            return "what is left to show, given the laws"
        return f"the premise of law {self._laws.index(step + 1) + 1}"

    def _stated_laws(self) -> Iterator[Line]:
        """All that the proof takes from theorems and from the nature of its functions."""
        steps, holds = self._argument.statement.steps, self._argument.translation.holds
        for count, step in enumerate(self._laws, start=1):
            result = self._algebra.fact(holds[steps[step].condition])
            why = sentence(f" ({_reason(self._argument.added[step], self._argument)}).")
            yield from Refutations._line(self, f"Law {count}:", row(result, why), 0)

    def _heading(self, obligation: Obligation) -> Line:
        if obligation.step == self._argument.statement.obligations[-1]:
            return Line("The conclusion", words("follows."))
        what = self._described(obligation.step)
        return Line(f"{self._proved_as(obligation.step).capitalize()}:", words(f"{what}."))

    def _argued(self, obligation: Obligation) -> Iterator[Line]:
        yield from self._line("Suppose that it fails:", self._algebra.fact(obligation.fails), 1)
        yield from self._refutation(obligation.scope, obligation.proof)

    def _line(self, lead: str, formula: Layout, depth: int) -> Iterator[Line]:
        """The line, after the definitions of the unknowns that it is the first to mention."""
        yield from (Line("Let", each, depth) for each in self._algebra.new_definitions())
        yield Line(lead, formula, depth)

    def _refutation(self, scope: Assumptions, proof: Proof) -> Iterator[Line]:
        for step in proof.steps:
            yield from self._step(scope, step)
            scope = scope.knowing(step.result, _RESULTS.get(type(step), SHOWN))
        yield from self._last(scope, proof.last)

    def _last(self, scope: Assumptions, step: Last) -> Iterator[Line]:
        assert isinstance(step, Cases | Identity)
        return self._cases(scope, step) if isinstance(step, Cases) else self._identity(scope, step)

    def _step(self, scope: Assumptions, step: Step) -> Iterator[Line]:
        assert isinstance(step, Have | Replace)
        algebra = self._algebra
        if isinstance(step, Replace):
            within, since = (algebra.fact(cited.fact) for cited in (step.within, step.since))
            reason = words(f" ({scope.grounds[step.within.position]}) and ")
            result = words(f" ({scope.grounds[step.since.position]}), "), algebra.fact(step.result)
            yield from self._line("As", row(within, reason, since, *result), scope.depth)
            return
        with algebra.opened(step.over) as indices:
            claim = Piece(algebra.fact(step.claim))
            claim = binding("for_all", indices, claim) if indices else claim
            ending = words(". If not, at some such index:" if indices else ". If not:")
            yield from self._line("Show", row(claim.layout, ending), scope.depth)
            yield from self._refutation(scope.assuming(step.claim.negation, SUPPOSED), step.by)

    def _cases(self, scope: Assumptions, step: Cases) -> Iterator[Line]:
        ground = scope.grounds[step.disjunction.position]
        if not step.each:
            yield Line("That is impossible", words(f"({ground})."), scope.depth)
        for count, (alternative, proof) in enumerate(step.each, start=1):
            lead = f"Case {count} of {len(step.each)} ({ground}):"
            yield from self._case(scope, lead, alternative, proof)

    def _case(
        self, scope: Assumptions, lead: str, alternative: Fact, proof: Proof
    ) -> Iterator[Line]:
        yield from self._line(lead, self._algebra.fact(alternative), scope.depth)
        yield from self._refutation(scope.assuming(alternative, CASE), proof)
