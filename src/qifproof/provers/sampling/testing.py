"""The hypothesis check: the lemma's own function on exact inputs, which also tests the tracing."""

from __future__ import annotations

import os
import random
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from qifproof.checker.points import first_failure
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.instances import at_sizes
from qifproof.logic.operations import RequirementError
from qifproof.logic.reals import Undecided
from qifproof.logic.statement import DEFINEDNESS, HYPOTHESES, Statement
from qifproof.logic.terms import as_bool
from qifproof.provers.sampling.coercion import coercing
from qifproof.provers.sampling.kinks import convex_variables, with_kinks
from qifproof.provers.sampling.networks import Choose
from qifproof.provers.sampling.points import (
    Point,
    Sizes,
    draw,
    draw_allowed,
    up_to_hypotheses,
)

EXAMPLES = 50
ENOUGH = 10

# Calls a test with seeds below a number.
Driver = Callable[[Callable[[int], None], int], None]

# A lemma's function need not be thread-safe, and under the GIL a lock loses no speed.
_one_at_a_time = threading.RLock()


class Sample(NamedTuple):
    sizes: Sizes
    point: Point


@dataclass
class Tested:
    """The distinct inputs that met the hypotheses. `outcome` is that of the failing ones.

    `undecided` counts the inputs at which exact arithmetic could not decide a comparison.
    """

    holding: list[Sample] = field(default_factory=list)
    failing: list[Sample] = field(default_factory=list)
    outcome: str = "holds"
    mismatch: str | None = None
    undecided: int = 0

    @property
    def enough(self) -> bool:
        return len(self.holding) >= ENOUGH


@lru_cache(maxsize=1024)
def sized(claim: Claim, sizes: Sizes) -> Claim:
    return claim.at(sizes)


def outcome_of(claim: Claim, point: Point, sizes: Sizes = ()) -> str:
    """What the function does: "holds", "refuted", "undefined", "excluded", or another error."""
    entries = list(map(coercing, point)) if trace(claim).log.foreign else point
    given = sized(claim, sizes).arguments(entries)
    try:
        with _one_at_a_time:
            return "holds" if as_bool(claim.run(**given)) else "refuted"
    except HypothesisNotMet:
        return "excluded"
    except ZeroDivisionError:
        return "undefined"
    except RequirementError:
        return "refuted"
    except Undecided:
        raise
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {error}"


def outcome_at(statement: Statement, failed: int | None) -> str:
    """As `outcome_of`, for a statement that first fails at this step, or at none."""
    if failed is None:
        return "holds"
    kind = statement.steps[failed].kind
    if kind in HYPOTHESES:
        return "excluded"
    return "undefined" if kind == DEFINEDNESS else "refuted"


class _Comparison(NamedTuple):
    """The outcome at a point, and how the function and its trace differ there, if they do."""

    outcome: str
    mismatch: str | None = None


def _compare(traced: Trace, point: Point, sizes: Sizes) -> _Comparison:
    # The trace goes first, since its evaluation has limits.
    statement = at_sizes(traced.statement, sizes)
    try:
        symbolic = outcome_at(statement, failed := first_failure(statement, point))
        if traced.claim.whole:
            return _Comparison(symbolic)  # The author's function is the whole's, and is run there.
        if failed is not None and traced.entries[failed] in traced.log.of_variables:
            return _Comparison(symbolic)  # The function would take the value for a constant.
        direct = outcome_of(traced.claim, point, sizes)
    except Undecided:
        return _Comparison("undecided")
    # Within a lambda, the function goes index by index and the trace step by step. So where
    # several steps fail, they may stop at different ones.
    if direct == symbolic or (sizes and {direct, symbolic} == {"refuted", "undefined"}):
        return _Comparison(symbolic)
    at = ", ".join(f"{n} = {v}" for n, v in zip(statement.variables, point, strict=True))
    mismatch = f'At {at} the function gives "{direct}", but its trace gives "{symbolic}"'
    return _Comparison(direct, mismatch)


def disagreement(traced: Trace, point: Point, sizes: Sizes = ()) -> str | None:
    """How the function and its trace differ on this point, if they do."""
    return _compare(traced, point, sizes).mismatch


def inputs(traced: Trace, anchors: Mapping[Sizes, Sequence[Point]]) -> Callable[[int], Sample]:
    """For each seed, a point at one of the sizes that `anchors` has. Most meet the hypotheses.

    The anchors are known to meet them. The seed 0 gives the simplest point.
    """
    options = list(anchors)
    statements = {sizes: at_sizes(traced.statement, sizes) for sizes in options}
    hypotheses = {sizes: up_to_hypotheses(each) for sizes, each in statements.items()}
    functions = {sizes: convex_variables(each) for sizes, each in statements.items()}
    assumes = any(step.kind == "assume" for step in traced.statement.steps)

    def build(seed: int) -> Sample:
        choose: Choose = random.Random(seed).randrange if seed else lambda bound: 0
        # The first sizes are the fallback, in case no point at the drawn ones is allowed.
        drawn = [options[choose(len(options))]] if len(options) > 1 else []
        for sizes in (*drawn, options[0]):
            domains = traced.domains_at(sizes)
            if not assumes:
                break
            point = draw_allowed(
                hypotheses[sizes], domains, anchors[sizes], choose, functions[sizes]
            )
            if point is not None:
                return Sample(sizes, point)
        return Sample(sizes, with_kinks(functions[sizes], draw(domains, choose), choose))

    return build


# The user's own directory, once for each thread that is in `_in_our_cache`.
_users_home: list[Path] = []
_changing_home = threading.Lock()


@contextmanager
def _in_our_cache() -> Iterator[None]:
    """Keep hypothesis from making .hypothesis/ in the working directory, for our tests only."""
    from hypothesis.configuration import set_hypothesis_home_dir, storage_directory
    from platformdirs import user_cache_dir

    with _changing_home:
        home: Any = storage_directory(intent_to_write=False)
        # Older versions of hypothesis return the path itself.
        _users_home.append(_users_home[0] if _users_home else getattr(home, "path", home))
        set_hypothesis_home_dir(
            os.getenv("HYPOTHESIS_STORAGE_DIRECTORY") or user_cache_dir("qifproof")
        )
    try:
        yield
    finally:
        with _changing_home:
            original = _users_home.pop()
            if not _users_home:
                set_hypothesis_home_dir(original)


@_in_our_cache()
def with_hypothesis(test: Callable[[int], None], seeds: int) -> None:
    from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
    from hypothesis.strategies import integers

    # One seed for the whole point costs far less than a draw for each entry.
    @seed(0)
    @settings(
        max_examples=seeds,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(integers(0, seeds - 1))
    def on_random_inputs(number: int) -> None:
        test(number)

    on_random_inputs()


def in_turn(test: Callable[[int], None], seeds: int) -> None:
    """Every seed that hypothesis can draw, so that `replay` misses nothing that it would find."""
    for number in range(seeds):
        test(number)


def run_examples(
    traced: Trace,
    anchors: Mapping[Sizes, Sequence[Point]] = MappingProxyType({(): ()}),
    *,
    examples: int = EXAMPLES,
    give_up: Callable[[], bool] = lambda: False,
    driver: Driver = with_hypothesis,
) -> Tested:
    """Run the function on seeded inputs, until one fails or contradicts the trace.

    `anchors` has the sizes to draw from, each with some points that meet the hypotheses.
    """
    tested, seen, input_for = Tested(), set(), inputs(traced, anchors)

    def attempt(sample: Sample) -> None:
        # A fraction is slow to hash.
        key = sample.sizes, *(entry.as_integer_ratio() for entry in sample.point)
        if key not in seen:
            seen.add(key)
            outcome, tested.mismatch = _compare(traced, sample.point, sample.sizes)
            if outcome == "holds":
                tested.holding.append(sample)
            elif outcome == "undecided":
                tested.undecided += 1
            elif outcome != "excluded" and not tested.mismatch:
                tested.failing.append(sample)
                tested.outcome = outcome
        if tested.failing or tested.mismatch or give_up():
            raise _Finished

    try:
        first = next(iter(anchors))
        for anchor in anchors[first][:ENOUGH]:
            attempt(Sample(first, anchor))
        if traced.statement.variables:
            driver(lambda seed: attempt(input_for(seed)), examples)
        else:
            attempt(Sample((), ()))
    except _Finished:
        pass
    return tested


class _Finished(BaseException):
    """Ends the run. Hypothesis would take an `Exception` for a failure to reproduce."""
