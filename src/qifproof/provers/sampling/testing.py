"""The hypothesis check: the lemma's own function on exact inputs, which also tests the tracing."""

from __future__ import annotations

import itertools
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qifproof.checker.points import first_failure
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.lemmas.tracing import Trace, trace
from qifproof.logic.operations import RequirementError
from qifproof.logic.statement import HYPOTHESES, Statement
from qifproof.logic.terms import as_bool
from qifproof.provers.sampling.careful import careful
from qifproof.provers.sampling.points import Point, draw, draw_allowed, up_to_hypotheses

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

EXAMPLES = 50
ENOUGH = 10

# A lemma's function need not be thread-safe, and one interpreter would gain nothing.
_one_at_a_time = threading.RLock()


@dataclass
class Tested:
    """The distinct inputs that met the hypotheses. `outcome` is that of the failing ones."""

    holding: list[Point] = field(default_factory=list)
    failing: list[Point] = field(default_factory=list)
    outcome: str = "holds"
    mismatch: str | None = None

    @property
    def enough(self) -> bool:
        return len(self.holding) >= ENOUGH


def outcome_of(claim: Claim, point: Point) -> str:
    """What the function does: "holds", "refuted", "undefined", "excluded", or another error."""
    given = claim.arguments(list(map(careful, point)) if trace(claim).log.foreign else point)
    try:
        with _one_at_a_time:
            return "holds" if as_bool(claim.function(**given)) else "refuted"
    except HypothesisNotMet:
        return "excluded"
    except ZeroDivisionError:
        return "undefined"
    except RequirementError:
        return "refuted"
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {error}"


def outcome_at(statement: Statement, failed: int | None) -> str:
    """The same, for a statement that stops at this step."""
    if failed is None:
        return "holds"
    kind = statement.steps[failed].kind
    return "excluded" if kind in HYPOTHESES else "undefined" if kind == "division" else "refuted"


def _compare(traced: Trace, point: Point) -> tuple[str, str | None]:
    # The trace goes first, since its evaluation has limits.
    symbolic = outcome_at(traced.statement, first_failure(traced.statement, point))
    direct = outcome_of(traced.claim, point)
    if direct == symbolic:
        return direct, None
    at = ", ".join(f"{n} = {v}" for n, v in zip(traced.statement.variables, point, strict=True))
    return direct, f'At {at} the function gives "{direct}", but its trace gives "{symbolic}"'


def disagreement(traced: Trace, point: Point) -> str | None:
    """How the function and its trace differ on this point, if they do."""
    return _compare(traced, point)[1]


def inputs(traced: Trace, anchors: Sequence[Point]) -> SearchStrategy[Point]:
    """Points of the domains, most of which meet the hypotheses. `anchors` may grow meanwhile."""
    from hypothesis.strategies import binary

    domains, hypotheses = list(traced.claim.domains.values()), up_to_hypotheses(traced.statement)

    def build(entropy: bytes) -> Point:
        # One draw for the whole point costs a tenth of a draw for each entry.
        pairs = itertools.cycle(zip(entropy[::2], entropy[1::2], strict=True))

        def choose(bound: int) -> int:
            high, low = next(pairs)
            return (256 * high + low) % bound

        found = draw_allowed(hypotheses, domains, anchors, choose)
        return draw(domains, choose) if found is None else found

    size = 10 * len(traced.statement.variables) + 34
    return binary(min_size=size, max_size=size).map(build)


_users_home: list[Path] = []
_changing_home = threading.Lock()


@contextmanager
def _in_our_cache() -> Iterator[None]:
    """Hypothesis would leave .hypothesis/ in the working directory. The user's own tests may."""
    from hypothesis.configuration import set_hypothesis_home_dir, storage_directory
    from platformdirs import user_cache_dir

    with _changing_home:
        home: Any = storage_directory(intent_to_write=False)
        # It is a path in older versions.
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
def run_examples(
    traced: Trace,
    anchors: Sequence[Point] = (),
    *,
    examples: int = EXAMPLES,
    give_up: Callable[[], bool] = lambda: False,
) -> Tested:
    """Run the function on seeded inputs, until one fails or contradicts the trace."""
    from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings

    tested, known, seen = Tested(), list(anchors), set()

    def attempt(point: Point) -> None:
        if point not in seen:
            seen.add(point)
            outcome, tested.mismatch = _compare(traced, point)
            if outcome == "holds":
                tested.holding.append(point)
                known.append(point)
            elif outcome != "excluded" and not tested.mismatch:
                tested.failing.append(point)
                tested.outcome = outcome
        if tested.failing or tested.mismatch or give_up():
            raise _Finished

    @seed(0)
    @settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(inputs(traced, known))
    def on_random_inputs(point: Point) -> None:
        attempt(point)

    try:
        for anchor in anchors[:ENOUGH]:
            attempt(anchor)
        if traced.statement.variables:
            on_random_inputs()
        else:
            attempt(())
    except _Finished:
        pass
    return tested


class _Finished(BaseException):
    """Ends the run. Hypothesis would take an `Exception` for a failure to reproduce."""
