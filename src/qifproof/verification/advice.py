"""What to tell the author of a claim that is not proved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from qifproof.checker.points import first_failure
from qifproof.kernel import renyi
from qifproof.kernel.convex import WITHIN_ITS_INTERVAL
from qifproof.kernel.divergences import DOMINATED
from qifproof.lemmas.misstatements import why_nothing_to_prove
from qifproof.lemmas.tracing import trace
from qifproof.logic.functions.power import IN_ITS_DOMAIN
from qifproof.logic.instances import PastLimit, at_sizes
from qifproof.logic.reals import Undecided
from qifproof.logic.recording import Entry
from qifproof.logic.terms import NONZERO_DIVISOR
from qifproof.notebooks import Displayed
from qifproof.provers.sampling.points import Sizes
from qifproof.verification.examination import SMALLEST_USEFUL_SIZE, Examination
from qifproof.verification.gaps import goal_that_remains, nearest_lemmas
from qifproof.verification.open_parts import OpenPart
from qifproof.verification.results import Verdict

_POINTS_FOR_A_HINT = 40
_EXCLUDE = "Exclude this input with an assume() before"
# What to do about a term that is undefined, by how the description of its obligation starts.
_TO_DEFINE = {
    NONZERO_DIVISOR: f"{_EXCLUDE} the division, or use ratio().",
    renyi.POSITIVE_ORDER: "Write assume(order > 0, order != 1) before that line.",
    renyi.ORDER_IS_NOT_ONE: (
        "Write assume(order != 1) before that line, or let the order range over "
        "reals(1, exclusive=True) or reals(0, 1, exclusive=True)."
    ),
    renyi.FINITE: (
        "Write assume(is_dominated(p, q)) before that line. For an order below 1, "
        "assume(overlaps(p, q)) is enough."
    ),
    DOMINATED: "Write assume(is_dominated(p, q)) before that line.",
    WITHIN_ITS_INTERVAL: (
        "Widen the interval in convex_functions(), or assume() that the argument lies in it."
    ),
    IN_ITS_DOMAIN: "For x ** a, write assume(x > 0) before that line, or assume(x >= 0, a > 0).",
}
_BEYOND_SHANNON = (
    "It is not of Shannon's type: it does not follow from its hypotheses and the inequalities "
    "I(X;Y | Z) ≥ 0. No counterexample was found either."
)
_FOR_THE_CERTIFICATE = " for the certificate"


def obligation(entry: Entry) -> str:
    """What the step says and where it stands, as the object of a sentence."""
    what = entry.description if entry.kind == "conclusion" else f"that {entry.description}"
    return f"{what} ({entry.location})"


def ended_during(checks: list[str]) -> str:
    during = f", during: {', '.join(checks)}" if checks else ""
    return f"The limit for the whole claim ended its checks{during}."


def advice(found: Examination, verdict: Verdict, part: OpenPart | None) -> Iterator[str]:
    """The notes of a result. `part` is where the search stopped, if it did."""
    if found.cut_short is not None:
        remedy = f" Raise {found.limit}." if verdict in ("proved", "unknown") else ""
        yield ended_during(found.cut_short) + remedy
    if verdict == "misstated":
        yield str(why_nothing_to_prove(found.traced.entries[-1], found.traced.log))
    elif verdict == "vacuous":
        yield from _on_vacuity(found)
    elif verdict == "undefined":
        said = _failed_entry(found).description
        fitting = (remedy for start, remedy in _TO_DEFINE.items() if said.startswith(start))
        yield next(fitting, f"{_EXCLUDE} that line.")
    elif verdict == "refuted" and _failed_entry(found) in found.traced.log.of_distances:
        yield "A distance is between distributions. For a joint's row, take joint.channel[x]."
    elif verdict == "unknown" and found.rests_on_unproved:
        digests = {theorem.statement.digest for theorem in found.known.theorems}
        used = [c.id for c in found.traced.uses if trace(c).statement.digest not in digests]
        yield f"Error: it uses {', '.join(used)}, which has no certified proof. Verify that first."
    elif found.cut_short is not None:
        yield from _open_step(found, part)
    elif verdict == "unknown" and not (found.points.example and found.has_example):
        yield _on_the_lack_of_an_example(found)
    elif verdict == "unknown" and part and part.case.is_beyond_shannon:
        yield _BEYOND_SHANNON
        yield from _sizes_that_held(found) if found.claimed.sizes else ()
        yield "So it may be true, as Zhang and Yeung's inequality is, but that is out of reach."
    elif verdict == "unknown" and found.claimed.sizes:
        yield from _open_step(found, part)
        yield from _sizes_that_held(found)
        yield "That is no proof for every size."
        yield from _at_size_two(found)
        yield from _remedies(found, part)
    elif verdict != "refuted" and not found.has_certificate:
        yield from _open_steps_at_a_fixed_size(found, part)
        yield from _remedies(found, part)


def _failed_entry(found: Examination) -> Entry:
    return found.traced.entries[min(found.points.failing)]


def _on_vacuity(found: Examination) -> Iterator[str]:
    if found.only_at_size_one:
        yield found.only_at_size_one
        yield "Mend the hypotheses. If size 1 is meant, say so, as in assume(xs.size == 1)."
    else:
        yield "No input meets the domains and every assume(). Drop hypotheses until one does."


def _on_the_lack_of_an_example(found: Examination) -> str:
    if found.points.example:  # It is at trivial sizes.
        return (
            "Open: whether any input meets the hypotheses at sizes above 1. Simplify them, or "
            "raise --timeout. If size 1 is meant, say so, as in assume(xs.size == 1)."
        )
    if found.points.undecided:
        return f"No input could be evaluated: {found.points.undecided}."
    return "Open: whether any input meets the hypotheses. Simplify them, or raise --timeout."


def _open_steps_at_a_fixed_size(found: Examination, part: OpenPart | None) -> Iterator[str]:
    """The solvers may have got past the step at which the search stopped."""
    closed = {step for solver in found.solvers for step in solver.closed}
    first_open = next((step for step in found.claimed.obligations if step not in closed), None)
    if first_open is None:
        yield from _open_step(found, part, _FOR_THE_CERTIFICATE)
    elif part and first_open <= (found.search.open_step or 0):
        yield from _open_step(found, part)
    else:
        yield f"Open: {obligation(found.traced.entries[first_open])}."
        yield from _open_step(found, part, _FOR_THE_CERTIFICATE)


def _open_step(found: Examination, part: OpenPart | None, qualifier: str = "") -> Iterator[str]:
    if part:
        yield f"Open{qualifier}: {obligation(part.obligation)}."
        yield from Displayed.open_part(found.traced, part)
        if gap := found.search.gap:
            if found.claimed.sizes:
                yield goal_that_remains(found, gap)
            yield from nearest_lemmas(found, gap)


def _at_size_two(found: Examination) -> Iterator[str]:
    where = f"{' = '.join(found.claimed.sizes)} = {SMALLEST_USEFUL_SIZE}"
    if found.is_certified_when_small:
        yield f"At {where} it is certified, so what is missing is the step to every size."
    elif found.is_certified_when_small is not None:
        yield f"At {where} a short search found no certificate either."


def _on_more_time(found: Examination, part: OpenPart) -> str:
    """On named sizes, first principles always use up their work, and seldom gain from more."""
    gap = found.search.gap
    if found.claimed.sizes and gap and not gap.is_cut_short:
        return (
            "Every lemma and move that it knows has been tried, so more time is unlikely to help."
        )
    if part.case.ran_out or (gap and gap.is_cut_short and found.claimed.sizes):
        return "The search ran out of work, so a larger --timeout may help."
    return "The search tried everything it knows, so more time would not help it."


def _remedies(found: Examination, part: OpenPart | None) -> Iterator[str]:
    """What the author can try, as far as it could help this claim."""
    if part and found.traced.hints and (false_hint := next(_false_hints(found), None)):
        yield false_hint
        return
    if part:
        yield _on_more_time(found, part)
    yield _middle_step(found, part)
    dimensions = [size for table in found.claimed.parameters for size in table.shape]
    if found.claimed.sizes:
        if found.is_certified_when_small is not False:
            yield "Or give the lemma sizes=[...], to prove it at those."
    elif any(int(size) > SMALLEST_USEFUL_SIZE for size in dimensions):
        yield "Or try a smaller size first, to find the step that is missing."


def _middle_step(found: Examination, part: OpenPart | None) -> str:
    """`by=` comes just before the conclusion, so it is too late for an earlier obligation."""
    if part and part.obligation in found.traced.hints:
        return "This is a step of by=. Put an easier one before it, with require(condition)."
    if part and part.obligation is not found.traced.entries[-1]:
        return "Supply a middle step above that line: require(condition), or use(lemma, ...)."
    another = "a further" if found.traced.hints else "a"
    return f"Supply {another} middle step with by=...: a condition, calc(...), or use(lemma, ...)."


def _false_hints(found: Examination) -> Iterator[str]:
    """A hint that fails refutes nothing, but no proof can get past it."""
    for sizes in sorted(found.by_size, key=sum):
        with suppress(PastLimit, Undecided):
            argued = at_sizes(found.claimed.argued, sizes)
            for point in islice(found.by_size[sizes].holding, _POINTS_FOR_A_HINT):
                if (step := first_failure(argued, point)) is not None:
                    at = ", ".join(
                        f"{n} = {v}" for n, v in zip(argued.variables, point, strict=True)
                    )
                    hint = found.traced.argued_entries[step]
                    what = f"Link {hint.link} of the chain" if hint.link else "This hint"
                    yield f"{hint.location}: {what} is false at {at}; mend it or drop it."


def held_at(found: Examination) -> list[Sizes]:
    """The choices of the named sizes that have an example and no counterexample."""
    tried = found.by_size.items()
    return sorted(sizes for sizes, at in tried if sizes and at.example and not at.failing)


def _sizes_that_held(found: Examination) -> Iterator[str]:
    names, held = found.claimed.sizes, held_at(found)
    yield f"It held on every sample at {_summary(names, held)}."
    if proved := [sizes for sizes in held if found.by_size[sizes].proved_by_a_solver]:
        yield f"A solver proved it at {_summary(names, proved)}."


def _summary(names: Sequence[str], sizes: list[Sizes]) -> str:
    """As in "n = 1 to 4, m = 2, and at 3 other sizes"."""
    box = _largest_box(sizes)
    if len(box) == 1 and len(sizes) > len(names) > 2:
        return f"{len(sizes)} choices of the sizes"
    spans = []
    for name, low, high in zip(names, box[0], box[-1], strict=True):
        spans.append(f"{name} = {low} to {high}" if low < high else f"{name} = {low}")
    if others := len(sizes) - len(box):
        spans.append("and at 1 other size" if others == 1 else f"and at {others} other sizes")
    return ", ".join(spans)


def _largest_box(sizes: list[Sizes]) -> list[Sizes]:
    """The largest product of ranges within the sizes, from their minimum. Or else the first."""
    lows = [min(column) for column in zip(*sizes, strict=True)]

    def box_up_to(highs: Sizes) -> list[Sizes]:
        ranges = (range(low, high + 1) for low, high in zip(lows, highs, strict=True))
        return list(product(*ranges))

    boxes = (box for box in map(box_up_to, sizes) if set(box) <= set(sizes))
    return max(boxes, key=len, default=sizes[:1])
