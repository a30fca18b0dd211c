"""The sharp bound for each place: optimise in floats, guess the exact value, and verify that."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from qifproof.logic.statement import mentions
from qifproof.logic.terms import Expression, Formula, Term, as_term
from qifproof.notation.python import Python
from qifproof.repairs import recovery, sharpness
from qifproof.repairs.hypotheses import defined
from qifproof.repairs.inquiry import Attempt, Inquiry
from qifproof.repairs.profiles import Peak, Profile, is_unbounded
from qifproof.repairs.recovery import Guess, Root, Sample
from qifproof.repairs.sharpness import Sharpness
from qifproof.repairs.slots import (
    Place,
    Slot,
    constant_slots,
    is_measured,
    leaves,
    real_variables,
    whole_slots,
)
from qifproof.repairs.triviality import restates

_MOST_SLOTS, _MOST_CONSTANTS, _MOST_PARAMETERS, _ROUNDS = 4, 8, 2, 4
_SAMPLES = {0: (1,), 1: (7, 14), 2: (10, 17)}  # by the number of parameters: at first, and at most
_DIGITS = (6, 3)


class Bound(NamedTuple):
    """`text` is its value in Python. If it is `as_stated`, the claim has it already."""

    attempt: Attempt
    text: str
    sharpness: Sharpness
    as_stated: bool = False


def sharp_bounds(inquiry: Inquiry) -> list[Bound]:
    found: list[Bound] = []
    slots = [
        part for slot in whole_slots(inquiry) for part in slot.apart(proved=bool(inquiry.original))
    ]
    for slot in _mending(inquiry, slots)[:_MOST_SLOTS]:
        found += _for_a_side(inquiry, slot)
        if not inquiry.original and any(bound.attempt.result for bound in found):
            break
    if not any(bound.attempt.result and bound.sharpness.attained is not None for bound in found):
        found += _for_a_constant(inquiry)
    return found


def _mending(inquiry: Inquiry, slots: Sequence[Slot]) -> list[Slot]:
    """Those that are in each comparison that is known to fail."""
    if inquiry.original:
        return list(slots)
    rest = [slot.changed(lambda *_: Formula("and")) for slot in slots]
    return [
        slot
        for slot, draft in zip(slots, rest, strict=True)
        if all(outcome.failure in (None, "division") for outcome in inquiry.outcomes(draft))
    ]


def _for_a_side(inquiry: Inquiry, slot: Slot) -> list[Bound]:
    """In the variables that the side has, and then in the others that it could have."""
    reals, own, varying = (
        real_variables(inquiry.traced),
        leaves(slot.current),
        leaves(slot.objective),
    )
    assumed = (e.condition for e in inquiry.traced.entries if e.kind == "assume")
    tied = {name for condition in assumed if condition is not None for name in leaves(condition)}
    further = (
        (tied | varying)
        if is_measured(slot.objective) and varying - reals.keys()
        else tied - varying
    )
    groups = []
    for names in dict.fromkeys(
        tuple(n for n in reals if n in each) for each in (own, own | further)
    ):
        bounds = _sharpened(Profile(inquiry, slot, names)) if len(names) <= _MOST_PARAMETERS else []
        groups.append([b for b in bounds if b.as_stated or not restates(b.attempt.draft)])
    # A bound that is only approached as a parameter grows says less than one in that parameter.
    groups.sort(key=lambda group: not any(b.as_stated or b.sharpness.attained for b in group))
    found: dict[str, Bound] = {}
    for bound in itertools.chain(*groups):
        found.setdefault(bound.text, bound)
    return list(found.values())


def _for_a_constant(inquiry: Inquiry) -> Iterator[Bound]:
    """First the constant whose sharp value is simplest, beside the value that it has."""
    slots = _mending(inquiry, constant_slots(inquiry))
    slots = sorted(slots, key=lambda slot: -_length(slot.current.value))[:_MOST_CONSTANTS]
    promising = []
    for profile in (Profile(inquiry, slot, ()) for slot in slots):
        if (peaks := profile.peaks(1)) and not is_unbounded(peaks[0]):
            values = (guess.term(()) for guess in _guesses(profile, peaks))
            length = next((_length(v.value) for v in values if v.op == "const"), 64)
            promising.append((length - _length(profile.slot.current.value), profile))
            if length < _length(profile.slot.current.value):
                break
    conjectures: list[Bound] = []
    for _, profile in sorted(promising, key=lambda pair: pair[0])[:3]:
        for bound in _sharpened(profile):
            if bound.attempt.result and not restates(bound.attempt.draft):
                yield bound
                return
            conjectures += [bound] * (not bound.attempt.result)
        if conjectures:
            break
    yield from conjectures[:1]


def _length(number: Fraction) -> int:
    return (abs(number.numerator) * number.denominator).bit_length()


def _sharpened(profile: Profile) -> list[Bound]:
    slot = profile.slot
    if not (first := profile.peaks(1)) or is_unbounded(first[0]):
        return []
    if profile.grows or leaves(slot.current, "size"):
        return _by_size(profile)
    variables = [real_variables(profile.inquiry.traced)[name] for name in profile.parameters]

    def candidates() -> Iterator[tuple[Expression, Sequence[Peak]]]:
        for count in _SAMPLES[len(variables)]:
            peaks = profile.peaks(count)
            yield from ((term, peaks) for term in _terms(profile, peaks, [variables]))
        if variables:
            profile.share()
            peaks = profile.peaks(count)
            yield from ((term, peaks) for term in _terms(profile, peaks, [variables]))

    found = _first_sharp(profile, candidates)
    if not (variables or (found and found.attempt.result and found.sharpness.attained is not None)):
        return _irrational(profile, found)
    return [found] if found else []


def _by_size(profile: Profile) -> list[Bound]:
    """A bound in terms of one named size; and before it, that bound's limit."""
    traced, count = profile.inquiry.traced, len(profile.parameters) + 1
    if count > _MOST_PARAMETERS:
        return []
    reals = [real_variables(traced)[name] for name in profile.parameters]
    each = [[*reals, Term("size", value=name)] for name in traced.claim.sizes]
    if not (peaks := profile.peaks_by_size(_SAMPLES[count][0])):
        return []
    terms = list(_terms(profile, peaks, each, by_size=True)) if profile.slot.whole else []
    sized = _first_sharp(profile, lambda: ((term, peaks) for term in terms))
    limit = next((guess.limit() for guess in _guesses(profile, peaks, by_size=True)), None)
    found = []
    if limit and not leaves(profile.slot.current, "size"):
        attempt = _attempt(profile, term := limit.term(reals), lax=False)
        if attempt.result.verdict in ("proved", "unknown"):
            approaching = sized.text if sized and sized.attempt.result else None
            sharp = sharpness.of_limit(profile, term, peaks[0], approaching)
            as_stated = attempt.result is profile.inquiry.original
            found.append(Bound(attempt, _text(profile, term), sharp, as_stated))
    return [*found, sized] if sized else found


def _guesses(profile: Profile, peaks: Sequence[Peak], *, by_size: bool = False) -> Iterator[Guess]:
    samples: list[Sample] = [
        ((*peak.setting, *map(Fraction, peak.sizes[:by_size])), peak.value) for peak in peaks
    ]
    fits = recovery.CLOSE + recovery.LOOSE * any(peak.optimum.open for peak in peaks)
    return recovery.guesses(
        samples, fits, logarithms=mentions(profile.inquiry.traced.statement, "log")
    )


def _terms(
    profile: Profile,
    peaks: Sequence[Peak],
    variables: Iterable[Sequence[Expression]],
    *,
    by_size: bool = False,
) -> Iterator[Expression]:
    """Those that fit the peaks and that none exceeds. The claim's own is first, in its own form."""
    sign, current = profile.slot.sign, profile.slot.current

    def gaps(term: Expression) -> list[float]:
        values = [profile.value_of(term, peak) for peak in peaks]
        pairs = zip(values, peaks, strict=True)
        return [
            -1 if v is None else sign * (float(v) - p.value) / max(1, abs(p.value))
            for v, p in pairs
        ]

    if all(
        abs(gap) < 1e-10 + 1e-4 * peak.optimum.open
        for gap, peak in zip(gaps(current), peaks, strict=True)
    ):
        yield current
    for guess, given in itertools.product(_guesses(profile, peaks, by_size=by_size), variables):
        if min(gaps(term := guess.term(given))) > -1e-7:
            yield term


def _first_sharp(
    profile: Profile, candidates: Callable[[], Iterable[tuple[Expression, Sequence[Peak]]]]
) -> Bound | None:
    """A counterexample to one guess improves the optimum, and so the next."""
    tried: set[str] = set()
    for _ in range(_ROUNDS):
        new = ((t, peaks) for t, peaks in candidates() if _text(profile, t) not in tried)
        term, peaks = next(new, (None, ()))
        if term is None:
            break
        tried.add(text := _text(profile, term))
        sharp = sharpness.by_rounding(profile, term, peaks)
        attempt = _attempt(profile, term, lax=bool(sharp))
        as_stated = attempt.result is profile.inquiry.original
        if attempt.result.verdict == "unknown":
            return Bound(attempt, text, sharp or sharpness.undecided(profile, peaks[0]), as_stated)
        if attempt.result and (sharp := sharp or sharpness.by_asking(profile, term, peaks[0])):
            return Bound(attempt, text, sharp, as_stated)
        if failing := profile.inquiry.failing_point(attempt.result):
            profile.learn(*failing)
    return None


def _attempt(profile: Profile, term: Expression, *, lax: bool) -> Attempt:
    """A strict sign stays if it can."""
    attempt = defined(profile.inquiry, profile.slot.filled(term, lax=lax))
    return attempt if attempt.result or lax else _attempt(profile, term, lax=True)


def _text(profile: Profile, term: Expression) -> str:
    return Python(profile.inquiry.traced, defined=True, plain=True)(term)


def _irrational(profile: Profile, guessed: Bound | None) -> list[Bound]:
    """Exactly if it can be; and unless that is certified, between two decimals as well."""
    [peak] = profile.peaks(1)
    if is_unbounded(peak) or (guessed and guessed.attempt.result):
        return [guessed] if guessed else []
    root = None if guessed else recovery.root_near(peak.value)
    exact = guessed or (root and _algebraic(profile, root, peak))
    if exact and exact.attempt.result.certified:
        return [exact]
    return [bound for bound in (exact, _enclosed(profile)) if bound]


def _algebraic(profile: Profile, root: Root, peak: Peak) -> Bound | None:
    slot, polynomial = profile.slot, recovery.written(root.polynomial, [Term("var", value="x")])

    def within(_: Expression, place: Place) -> Expression:
        """That a term is on this side of the root, said without the root."""
        term, op = place.threshold, "le" if slot.sign > 0 else "ge"
        near, far = (as_term(end) for end in (root.low, root.high)[:: slot.sign])
        value = recovery.written(root.polynomial, [term])
        side = Formula("le" if root.rising == (slot.sign > 0) else "ge", value, as_term(0))
        return Formula("or", Formula(op, term, near), Formula("and", Formula(op, term, far), side))

    if (radical := root.radical) is not None:
        attempt, text, words = _attempt(profile, radical, lax=True), _text(profile, radical), ""
    elif slot.whole:
        attempt = defined(profile.inquiry, slot.changed(within))
        text = f"CRootOf({_text(profile, polynomial)}, {root.place})"
        words = f"The bound is the root of {_text(profile, polynomial)} near {peak.value:.7g}. "
    else:
        return None
    if attempt.result.verdict not in ("proved", "unknown"):
        return None
    sharp = sharpness.of_root(profile, root, peak)
    as_stated = attempt.result is profile.inquiry.original
    return Bound(attempt, text, sharp._replace(words=words + sharp.words), as_stated)


def _enclosed(profile: Profile) -> Bound | None:
    """One decimal is proved to be a bound, and an exact input shows that the other is none."""
    slot, digits = profile.slot, list(_DIGITS)
    for _ in range(_ROUNDS):
        [peak] = profile.peaks(1)
        if not digits or is_unbounded(peak):
            break
        inner, outer = recovery.decimals_around(peak.value, digits[0])[:: slot.sign]
        if profile.inquiry.original and not _improves(profile, outer, peak):
            break
        attempt = _attempt(profile, as_term(outer), lax=False)
        if attempt.result:
            within = Formula("le", slot.objective, as_term(inner * slot.sign))
            passed = any((v - inner) * slot.sign > 0 for _, v in profile.exact_points(peak))
            if not (passed or sharpness.ask(profile, peak, within).verdict == "refuted"):
                return Bound(attempt, str(outer), sharpness.undecided(profile, peak))
            low, high = (f"{float(end):.{digits[0]}f}" for end in sorted([inner, outer]))
            words = f"The sharp value is proved to lie between {low} and {high}."
            return Bound(attempt, str(outer), Sharpness(False, words))
        if failing := profile.inquiry.failing_point(attempt.result):
            profile.learn(*failing)
        if not failing or profile.peaks(1)[0].value * slot.sign < outer * slot.sign:
            digits.pop(0)
    return None


def _improves(profile: Profile, bound: Fraction, peak: Peak) -> bool:
    return bool((profile.value_of(profile.slot.current, peak) - bound) * profile.slot.sign >= 0)
