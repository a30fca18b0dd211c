"""Finding the nearest true statements to a claim: which repairs to try, and in what order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from qifproof.logic.expressions import Expression
from qifproof.notation.changes import described, formula
from qifproof.notation.python import Unwritable, plain
from qifproof.repairs.bounds import sharp_bounds
from qifproof.repairs.factors import factors
from qifproof.repairs.hypotheses import relaxed, side_conditions
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.repairs.results import Kind, Repair, Repairs
from qifproof.repairs.rewordings import directions, exchanges, first_proved, narrowings
from qifproof.repairs.sharpness import Bound
from qifproof.repairs.sizes import Box, proved_sizes
from qifproof.repairs.source import changed_lines, sizes_option
from qifproof.verification.mutation.changes import Change, Rewrite, roles
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.results import Result
from qifproof.verification.runner import Options, Verifier, verify_claims


def repairs_of(original: Result, options: Options, verifier: Verifier = verify_claims) -> Repairs:
    hopeless = original.verdict in ("vacuous", "misstated", "conflict")
    found = [] if hopeless else list(_found(Inquiry(original, options, verifier)))
    return Repairs(original, tuple(sorted(found, key=lambda repair: not repair)))


def _found(inquiry: Inquiry) -> Iterator[Repair]:
    original, mended = inquiry.original, list[Repair]()
    if original.counterexample:
        if attempt := relaxed(inquiry):
            mended.append(_changed("strictness", attempt))
        for attempt in side_conditions(inquiry, inquiry.draft):
            of_sizes = all(change.kind == "size" for change in attempt.draft.changes)
            mended.append(_changed("size" if of_sizes else "hypothesis", attempt))
    # A claim that was only undefined had no wrong bound.
    may_be_misworded = original.verdict != "undefined" or not any(mended)
    if inquiry.traced.is_quantified:
        # For want of a witness, many false claims of this kind stay undecided: none is offered.
        mended = [repair for repair in mended if repair]
        mended += _reworded(inquiry) if not original and may_be_misworded else ()
    yield from mended
    if may_be_misworded and not inquiry.traced.is_quantified:
        yield from map(_bounded, sharp_bounds(inquiry))
    general = inquiry.traced.claim.sizes
    if general and not original and not any(mended) and (box := proved_sizes(inquiry)):
        yield _up_to(inquiry, box)


def _reworded(inquiry: Inquiry) -> Iterator[Repair]:
    """Of a claim with quantifiers: the first of each kind that is proved."""
    if attempt := first_proved(inquiry, factors(inquiry)):
        yield replace(_changed("bound", attempt), bound=_new_bound(attempt.draft))
    kinds: dict[Kind, Iterator[Draft]] = {
        "hypothesis": narrowings(inquiry),
        "order": exchanges(inquiry),
        "direction": directions(inquiry),
    }
    for kind, drafts in kinds.items():
        if attempt := first_proved(inquiry, drafts):
            yield _changed(kind, attempt)


def _new_bound(draft: Draft) -> str | None:
    """The term that a draft of `factors` puts in."""
    terms = (change.term for change in draft.changes if isinstance(change, Rewrite))
    with suppress(Unwritable):
        return next(plain(draft.traced, term) for term in terms if term is not None)
    return None  # It has a variable that a quantifier binds.


def _changed(kind: Kind, attempt: Attempt) -> Repair:
    draft, result = attempt
    changes = sorted(draft.changes, key=lambda change: isinstance(change, Rewrite))
    return Repair(
        kind,
        tuple(changed_lines(draft)),
        _mathematics=tuple(dict.fromkeys(described(draft.traced, each) for each in changes)),
        _results=(result,),
        _drafts=(draft,),
    )


def _bounded(bound: Bound) -> Repair:
    draft, (attained, words, point) = bound.attempt.draft, bound.sharpness
    found = _changed("bound", bound.attempt)
    found = replace(found, bound=bound.text, attained=attained, point=point, _remark=words)
    if not bound.as_stated:
        return found
    stated = [each for change in draft.changes for each in _comparisons(change)]
    shared = "common " * (len(stated) > 1)
    verdict = "stands" if attained is None or not found else "is sharp"
    if verdict == "is sharp" and bound.varies:
        verdict += " where it was tried"
    said = " and ".join(formula(draft.traced, each) for each in stated)
    return replace(
        found, python=(), _mathematics=(f"the {shared}bound {bound.text} in {said} {verdict}",)
    )


def _comparisons(change: Change) -> list[Expression]:
    """Those that it rewrites; or the whole, if one of them needs the quantifier around it."""
    if not isinstance(change, Rewrite):
        return []
    kept = roles(change.after, 1)
    found = [comparison for comparison in roles(change.before, 1) if comparison not in kept]
    return [change.before] if any(each.free for each in found) else found


def _up_to(inquiry: Inquiry, box: Box) -> Repair:
    ranges = [
        f"{name} = 2" if len(sizes) == 1 else "2 ≤ " * (sizes[0] > 1) + f"{name} ≤ {sizes[-1]}"
        for name, sizes in box.ranges.items()
    ]
    free = [f"every {name}" for name in inquiry.traced.claim.sizes if name not in box.ranges]
    attempts: Sequence[Attempt] = list(box.attempts.values())
    sizes = () if free else tuple(box.attempts)
    largest = changed_lines(attempts[-1].draft)
    lines = largest if free else [f"{sizes_option(sizes)}  # in @lemma(...)"]
    return Repair(
        "size",
        tuple(lines),
        _mathematics=(f"it is proved for {' and '.join([*ranges, *free])}",),
        _results=tuple(attempt.result for attempt in attempts),
        _drafts=tuple(attempt.draft for attempt in attempts) if free else (inquiry.draft,),
        _sizes=sizes,
    )
