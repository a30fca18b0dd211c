"""What to tell the author of a claim that is not proved."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from qifproof.checker.points import first_failure
from qifproof.lemmas.misstatements import why_nothing_to_prove
from qifproof.lemmas.tracing import trace
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry
from qifproof.logic.terms import NONZERO_DIVISOR
from qifproof.notebooks import Displayed
from qifproof.provers.sampling.points import Sizes
from qifproof.verification.examination import Examination
from qifproof.verification.open_parts import OpenPart
from qifproof.verification.results import Verdict

_POINTS_FOR_A_HINT = 40
_SMALLEST_USEFUL_SIZE = 2
_EXCLUDE = "Exclude this input with an assume() before"


def obligation(entry: Entry) -> str:
    what = entry.description if entry.kind == "conclusion" else f"that {entry.description}"
    return f"{what} ({entry.location})"


def ended_during(checks: list[str]) -> str:
    during = f", during: {', '.join(checks)}" if checks else ""
    return f"The limit for the whole claim ended its checks{during}."


def advice(found: Examination, verdict: Verdict, part: OpenPart | None) -> Iterator[str]:
    if found.cut_short is not None:
        remedy = f" Raise {found.limit}." if verdict in ("proved", "unknown") else ""
        yield ended_during(found.cut_short) + remedy
    if verdict == "misstated":
        yield str(why_nothing_to_prove(found.traced.entries[-1], found.traced.log))
    elif verdict == "vacuous" and found.only_at_size_one:
        yield found.only_at_size_one
        yield "Mend the hypotheses. If size 1 is meant, say so, as in assume(xs.size == 1)."
    elif verdict == "vacuous":
        yield "No input meets the domains and every assume(). Drop hypotheses until one does."
    elif verdict == "undefined":
        divides = found.traced.entries[min(found.points.failing)].description == NONZERO_DIVISOR
        yield _EXCLUDE + (" the division, or use ratio()." if divides else " that line.")
    elif verdict == "refuted" and _fails_at_a_distance(found):
        yield "A distance is between distributions. For a joint's row, take joint.channel[x]."
    elif verdict == "unknown" and found.rests_on_unproved:
        digests = {theorem.statement.digest for theorem in found.theorems}
        used = [c.id for c in found.traced.uses if trace(c).statement.digest not in digests]
        yield f"Error: it uses {', '.join(used)}, which has no certified proof. Verify that first."
    elif found.cut_short is not None:
        yield from _open_step(found, part, "")
    elif verdict == "unknown" and not found.points.example and found.points.undecided:
        yield f"No input could be evaluated: {found.points.undecided}."
    elif verdict == "unknown" and not found.points.example:
        yield "Open: whether any input meets the hypotheses. Simplify them, or raise --timeout."
    elif verdict == "unknown" and not found.has_example:
        yield (
            "Open: whether any input meets the hypotheses at sizes above 1. Simplify them, or "
            "raise --timeout. If size 1 is meant, say so, as in assume(xs.size == 1)."
        )
    elif verdict == "unknown" and found.claimed.sizes:
        yield from _open_step(found, part, "")
        yield from _sizes_that_held(found)
        yield "That is no proof for every size."
        yield from _remedies(found, part)
    elif verdict != "refuted" and not found.search.certificate:
        obligations = found.claimed.obligations
        unclosed = [o for o in obligations if not any(o in s.closed for s in found.solvers)]
        # The solvers may have got past the step at which the search stopped.
        further = unclosed and (not part or unclosed[0] > (found.search.open_step or 0))
        if further:
            yield f"Open: {obligation(found.traced.entries[unclosed[0]])}."
        yield from _open_step(
            found, part, "" if unclosed and not further else " for the certificate"
        )
        yield from _remedies(found, part)


def _fails_at_a_distance(found: Examination) -> bool:
    return found.traced.entries[min(found.points.failing)] in found.traced.log.of_distances


def _open_step(found: Examination, part: OpenPart | None, for_whom: str) -> Iterator[str]:
    if part:
        yield f"Open{for_whom}: {obligation(part.obligation)}."
        yield from Displayed.open_part(found.traced, part)


def _remedies(found: Examination, part: OpenPart | None) -> Iterator[str]:
    """Only those that could help this claim."""
    if part and found.traced.hints and (false_hint := next(_false_hints(found), None)):
        yield false_hint
        return
    if part and part.case.ran_out:
        yield "The search ran out of work, so a larger --timeout may help."
    elif part:
        yield "The search tried everything it knows, so more time would not help it."
    yield _middle_step(found, part)
    dimensions = [size for table in found.claimed.parameters for size in table.shape]
    if found.claimed.sizes:
        yield "Or give the lemma sizes=[...], to prove it at those."
    elif any(int(size) > _SMALLEST_USEFUL_SIZE for size in dimensions):
        yield "Or try a smaller size first, to find the step that is missing."


def _middle_step(found: Examination, part: OpenPart | None) -> str:
    """`by=` comes just before the conclusion, so it is too late for an earlier obligation."""
    if part and part.obligation in found.traced.hints:
        return "This is a step of by=. Put an easier one before it, with require(condition)."
    if part and part.obligation is not found.traced.entries[-1]:
        return "Supply a middle step above that line: require(condition), or use(lemma, ...)."
    another = "a further" if found.traced.hints else "a"
    return f"Supply {another} middle step with by=...: a condition, or use(lemma, ...)."


def _false_hints(found: Examination) -> Iterator[str]:
    """A hint that fails refutes nothing, but no proof can get past it."""
    for sizes, points in sorted(found.by_size.items(), key=lambda item: sum(item[0])):
        with suppress(PastLimit, Undecided):
            argued = at_sizes(found.claimed.argued, sizes)
            for point in islice(points.holding, _POINTS_FOR_A_HINT):
                if (step := first_failure(argued, point)) is not None:
                    at = ", ".join(
                        f"{n} = {v}" for n, v in zip(argued.variables, point, strict=True)
                    )
                    hint = found.traced.argued_entries[step]
                    yield f"{hint.location}: This hint is false at {at}; mend it or drop it."


def held_at(found: Examination) -> list[Sizes]:
    tried = found.by_size.items()
    return sorted(sizes for sizes, at in tried if sizes and at.example and not at.failing)


def _sizes_that_held(found: Examination) -> Iterator[str]:
    def described(sizes: list[Sizes]) -> str:
        """The largest box from the smallest sizes that is whole, and a count of the others."""
        low = tuple(map(min, zip(*sizes, strict=True)))
        boxes = ([*product(*map(range, low, (n + 1 for n in high)))] for high in sizes)
        box = max((box for box in boxes if set(box) <= set(sizes)), key=len, default=sizes[:1])
        spans = (f"{a} to {b}" if a < b else str(a) for a, b in zip(box[0], box[-1], strict=True))
        named = ", ".join(map("{} = {}".format, found.claimed.sizes, spans))
        others = len(sizes) - len(box)
        return named + f", and at {others} other size{'s' * (others > 1)}" * bool(others)

    held = held_at(found)
    yield f"It held on every sample at {described(held)}."
    if settled := [sizes for sizes in held if found.by_size[sizes].settled]:
        yield f"A solver proved it at {described(settled)}."
