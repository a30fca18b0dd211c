"""What verifying a claim yields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from qifproof.lemmas.lemma import Claim
from qifproof.notebooks import Displayed
from qifproof.verification.counterexamples import Counterexample, shown
from qifproof.verification.open_parts import OpenPart, as_json

Verdict = Literal["proved", "refuted", "undefined", "vacuous", "misstated", "unknown", "conflict"]

JSON_VERSION = 1
# What each check says of a claim that is through all four.
PASSING = {"sympy": "proved", "z3": "proved", "cvc5": "proved", "hypothesis": "passed"}


class Evidence(NamedTuple):
    """The certificate, or the counterexample in the same format, and the SMT-LIB script."""

    certificate: Any = None
    script: str | None = None


@dataclass(frozen=True)
class Result(Displayed):
    """The verdict on one claim. It is true, as in `assert verify(claim)`, only if proved.

    `checks` has the status of each of the four checks, and `details` the route that it took or
    why it gave up. `notes` say what to do next. In `routes`, a solver that closed every step is
    "direct" if it needed no help, "guided" if it rechecked the certificate's cases, and "cited"
    if it checked a proof by lemmas.

    Of a claim about every size, the solvers see only the instance at `solver_sizes`, but for the
    queries on closed measures of the cited route. `held_at` has the sizes at which inputs met the
    hypotheses and none failed.

    `open` is where the search stopped, if it found no certificate. `timed_out` says that the limit
    for the whole claim ended its checks, and `newly_proved` that no stored proof was used.
    `cited` has the ids of the lemmas that its proof rests on directly, found or named by `use`.
    A claim with quantifiers has the results of its `parts`, which prove it or else its failure.
    If the four checks are `from_earlier_run`, this run has only replayed the evidence.
    """

    claim: Claim
    verdict: Verdict
    certified: bool
    checks: Mapping[str, str]
    details: Mapping[str, str]
    counterexample: Counterexample | None = None
    notes: tuple[str, ...] = ()
    seconds: float = 0.0
    evidence: Evidence = field(default=Evidence(), repr=False)
    stale: tuple[str, ...] = field(default=(), repr=False)
    routes: Mapping[str, str | None] = field(default_factory=dict)
    identities_expanded: int = 0
    nothing_to_prove: bool = False
    solver_sizes: Mapping[str, int] = field(default_factory=dict)
    held_at: tuple[Mapping[str, int], ...] = field(default=(), repr=False)
    open: OpenPart | None = field(default=None, repr=False)
    timed_out: bool = False
    newly_proved: bool = field(default=False, repr=False)
    cited: tuple[str, ...] = ()
    parts: tuple["Result", ...] = field(default=(), repr=False)
    from_earlier_run: bool = False

    @property
    def id(self) -> str:
        return self.claim.id

    @property
    def label(self) -> str:
        solvers_only = self.verdict == "proved" and not self.certified
        return "proved (solvers only)" if solvers_only else self.verdict

    @property
    def shown_checks(self) -> dict[str, str]:
        """`checks` for a reader, who should not take a recheck for a proof of its own."""
        shown, instance = dict(self.checks), "×".join(map(str, self.solver_sizes.values()))
        for name, route in self.routes.items():
            if route == "cited":
                shown[name] = "by lemmas"
            elif route:
                status = "rechecked" if route == "guided" else shown[name]
                shown[name] = f"{status} at {instance}" if instance else status
        return shown

    def as_expected(self, strict: bool = False) -> bool:
        """If `strict`, a proof must be certified, and through all four checks."""
        complete = self.certified and self.checks == PASSING
        thorough = self.verdict != "proved" or complete
        return self.verdict == self.claim.expect and (thorough or not strict)

    def to_json(self) -> dict[str, Any]:
        found = self.counterexample
        failure = found and {
            "description": found.failure,
            "location": str(found.location),
            "comparisons": [
                {"left": s.left, "relation": s.relation, "right": s.right, "holds": s.holds}
                for s in found.sides
            ],
            "comparisons_omitted": found.omitted,
            "found_by": found.found_by,
        }
        part = self.open
        stopped = part and {
            "search": part.reason,
            "description": part.obligation.description,
            "location": str(part.obligation.location),
            "nearest": part.nearest and as_json(part.nearest.values),
            "slack": part.nearest and shown(part.nearest.slack),
        }
        return {
            "id": self.id,
            "verdict": self.verdict,
            "expected": self.claim.expect,
            "certified": self.certified,
            "cited": list(self.cited),
            "counterexample": found and dict(found.exact),
            "counterexample_sizes": dict(found.sizes) if found and found.sizes else None,
            "failure": failure,
            "checks": dict(self.checks),
            "details": dict(self.details),
            "routes": dict(self.routes),
            "solver_sizes": dict(self.solver_sizes) or None,
            "held_at": list(map(dict, self.held_at)) if self.solver_sizes else None,
            "identities_expanded": self.identities_expanded,
            "nothing_to_prove": self.nothing_to_prove,
            "open": stopped,
            "timed_out": self.timed_out,
            "from_earlier_run": self.from_earlier_run,
            "notes": list(self.notes),
            "seconds": round(self.seconds, 3),
            "parts": [part.to_json() for part in self.parts],
        }

    def __bool__(self) -> bool:
        return self.verdict == "proved"

    def __repr__(self) -> str:
        at = f" at {self.counterexample.legible}" if self.counterexample else ""
        return f"<{self.id}: {self.label}{at}>"


def unexamined(claim: Claim, verdict: Verdict, notes: tuple[str, ...], **more: Any) -> Result:
    """The result of a claim on which no check has anything to say."""
    checks, details = dict.fromkeys(PASSING, "skipped"), dict.fromkeys(PASSING, "")
    routes = dict.fromkeys(("z3", "cvc5"))
    return Result(claim, verdict, False, checks, details, notes=notes, routes=routes, **more)


class Results(Displayed, tuple[Result, ...]):
    """The results of a lemma that has several claims. It is proved only if they all are."""

    @property
    def _worst(self) -> Result:
        order = ("conflict", "misstated", "undefined", "refuted", "vacuous", "unknown", "proved")
        return min(self, key=lambda result: order.index(result.verdict))

    @property
    def verdict(self) -> Verdict:
        return self._worst.verdict

    @property
    def certified(self) -> bool:
        return all(result.certified for result in self)

    @property
    def counterexample(self) -> Counterexample | None:
        return self._worst.counterexample

    def as_expected(self, strict: bool = False) -> bool:
        return all(result.as_expected(strict=strict) for result in self)

    def __bool__(self) -> bool:
        return self.verdict == "proved"
