"""The verdicts on drafts of one claim, and the exact points that are known of it."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from qifproof.checker.points import evaluate
from qifproof.checker.polynomials import Rejected
from qifproof.kernel.parts import flat
from qifproof.lemmas.laws import packed
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, trace
from qifproof.logic.expressions import Expression
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import HYPOTHESES, StepKind
from qifproof.provers.sampling.points import Point, Sizes, draw, sample
from qifproof.repairs.conditions import normalizations
from qifproof.repairs.independences import simple_independences
from qifproof.repairs.running import Runs
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.samples import sampled, with_counts
from qifproof.verification.results import Result, unexamined
from qifproof.verification.runner import Options, Verifier

_DRAWS, _LEAST_DRAWS, _MOST_SIZES = 160, 12, 27
_AT_THE_SAME_COUNTS = 4
_NUDGES = (Fraction(1, 10**3), Fraction(1, 10**8))


class Attempt(NamedTuple):
    draft: Draft
    result: Result


class Outcome(NamedTuple):
    """At one point: the step of a draft that fails first, and the answers to what was asked."""

    sizes: Sizes
    failure: StepKind | None
    answers: list[Any]


class Inquiry:
    def __init__(self, original: Result, options: Options, verifier: Verifier) -> None:
        self.original, self.traced = original, trace(original.claim)
        self.draft, self._options, self._verifier = Draft(self.traced), options, verifier
        self._results = {self.traced.statement.digest: original}
        self._runs = Runs(self.traced)

    def about(self, claim: Claim) -> "Inquiry":
        """Into another claim, of which nothing is known."""
        return Inquiry(unexamined(claim, "unknown", ()), self._options, self._verifier)

    def verify(self, drafts: Sequence[Draft], share: float = 1) -> list[Result]:
        """With this share of the work. A draft that is past a limit is unknown."""
        options = replace(self._options, timeout=share * self._options.timeout)
        try:
            claims = [draft.claim("repaired") for draft in drafts]
            digests = [trace(claim).statement.digest for claim in claims]
            new = {d: c for d, c in zip(digests, claims, strict=True) if d not in self._results}
            self._results |= zip(new, self._verifier(list(new.values()), options), strict=True)
        except LemmaError:
            return [Result(self.original.claim, "unknown", False, {}, {})] * len(drafts)
        return [self._results[digest] for digest in digests]

    def attempt(self, draft: Draft, share: float = 1) -> Attempt:
        [result] = self.verify([draft], share)
        self._learn(draft, result, self.points)
        return Attempt(draft, result)

    @cached_property
    def points(self) -> dict[Sizes, dict[Point, None]]:
        """Those that meet the claim's hypotheses, or stop at an obligation before one."""
        found = self._drawn_for_runs() if self.traced.is_quantified else self._drawn()
        self._learn(self.draft, self.original, found)
        return found

    def _drawn_for_runs(self) -> dict[Sizes, dict[Point, None]]:
        found = dict[Sizes, dict[Point, None]]()
        for sizes, point in sampled(self.traced):
            found.setdefault(sizes, {})[point] = None
        # The claim may fail only at more copies than the samples have, and at other sizes too.
        if failure := self.original.counterexample:
            for sizes, points in found.items():
                for point in list(points)[:_AT_THE_SAME_COUNTS]:
                    for raised in with_counts(self.traced, sizes, point, failure.values):
                        points[raised] = None
        return found

    def _drawn(self) -> dict[Sizes, dict[Point, None]]:
        claim, found = self.traced.claim, dict[Sizes, dict[Point, None]]()
        every = itertools.product((2, 3, 1), repeat=len(claim.sizes))
        small = list(itertools.islice(every, _MOST_SIZES))
        for sizes in small:
            with suppress(PastLimit, Rejected):
                domains = self.traced.domains_at(sizes)
                count = max(_LEAST_DRAWS, _DRAWS // len(small))
                if drawn := sample(at_sizes(self.traced.statement, sizes), domains, count):
                    found[sizes] = dict.fromkeys(drawn)
        with suppress(PastLimit, Rejected):
            rare = self._with_more_independence(small[0]), self._normalized(small[0])
            if more := dict.fromkeys(itertools.chain(*rare)):
                found.setdefault(small[0], {}).update(more)
        return found

    def _with_more_independence(self, sizes: Sizes) -> Iterator[Point]:
        """Other draws would hardly ever meet an independence that is not assumed."""
        statement, domains = at_sizes(self.traced.statement, sizes), self.traced.domains_at(sizes)
        for law in domains:
            for simple in simple_independences(law):
                narrower = replace(law, independences=(*law.independences, simple))
                each = [narrower if domain is law else domain for domain in domains]
                yield from sample(statement, each, _LEAST_DRAWS)

    def _normalized(self, sizes: Sizes) -> Iterator[Point]:
        """Nor would they often meet f(1) = 0."""
        for condition in normalizations(self.traced):
            statement = at_sizes(self.draft.plus(*condition.changes).statement(), sizes)
            yield from sample(statement, self.traced.domains_at(sizes), 2 * _LEAST_DRAWS)

    def _learn(self, draft: Draft, result: Result, points: dict[Sizes, dict[Point, None]]) -> None:
        """A failure on an edge that goes on inside is none that a side condition could mend."""
        if failing := self.failing_point(result):
            sizes, point = failing
            known = points.setdefault(sizes, {})
            domains = self.traced.domains_at(sizes)
            insides = [draw(domains, lambda bound: 1 % bound)]
            if others := list(known)[:8]:
                insides.append(
                    tuple(Fraction(sum(each), len(others)) for each in zip(*others, strict=True))
                )
            known[point] = None
            self._runs.learn(draft, sizes, point, is_undefined=result.verdict == "undefined")
            # A whole variable has no values near by.
            is_whole = [domain.whole for domain in domains for _ in range(domain.count)]
            for inside, share in itertools.product(insides, _NUDGES):
                each = zip(point, inside, is_whole, strict=True)
                known[tuple(a if stays else a + share * (b - a) for a, b, stays in each)] = None

    def failing_point(self, result: Result) -> tuple[Sizes, Point] | None:
        """Its counterexample, if that is rational."""
        if not (found := result.counterexample):
            return None
        tables = packed(self.traced.claim.domains, found.values)
        point = tuple(entry for table in tables.values() for entry in flat(table))
        sizes = {
            size: number
            for name, domain in self.traced.claim.domains.items()
            for size, number in zip(
                domain.sizes, found.traced.claim.domains[name].shape, strict=True
            )
        }
        rational = all(isinstance(entry, Fraction) for entry in point)
        return (tuple(sizes[name] for name in self.traced.claim.sizes), point) if rational else None

    def outcomes(self, draft: Draft, *asked: Expression) -> Iterator[Outcome]:
        """At the known points that meet the draft's hypotheses."""
        each = self.outcomes_at(self.points, draft, *asked)
        return (outcome for outcome in each if outcome.failure not in HYPOTHESES)

    def outcomes_at(
        self, points: Mapping[Sizes, Iterable[Point]], draft: Draft, *asked: Expression
    ) -> Iterator[Outcome]:
        """At these points, whether they meet the hypotheses or not."""
        if self.traced.is_quantified:
            for sizes in points:
                for point in points[sizes]:
                    yield Outcome(sizes, *self._runs.at(draft, asked, sizes, point))
            return
        general = draft.statement(*asked)
        own = len(general.steps) - len(asked)
        for sizes in points:
            with suppress(PastLimit):
                statement = at_sizes(general, sizes)
                for point in points[sizes]:
                    with suppress(Rejected, Undecided):
                        values = evaluate(statement, point)
                        failed = (s.kind for s in statement.steps[:own] if not values[s.condition])
                        answers = [values[step.condition] for step in statement.steps[own:]]
                        yield Outcome(sizes, next(failed, None), answers)
