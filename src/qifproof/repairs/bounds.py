"""The sharp bound for each place: optimise in floats, guess the exact value, and verify that."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.statement import DEFINEDNESS, mentions
from qifproof.logic.terms import Term, as_term
from qifproof.logic.values import Values
from qifproof.notation.python import plain
from qifproof.repairs import recovery, sharpness
from qifproof.repairs.inquiry import Inquiry
from qifproof.repairs.irrational import irrational
from qifproof.repairs.profiles import Peak, Profile, is_unbounded
from qifproof.repairs.recovery import Guess, Sample
from qifproof.repairs.sharpness import Bound, Sharpness
from qifproof.repairs.slots import (
    NOTHING,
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


def sharp_bounds(inquiry: Inquiry) -> list[Bound]:
    found, proved = list[Bound](), bool(inquiry.original)
    slots = [part for slot in whole_slots(inquiry) for part in slot.apart(proved=proved)]
    if not inquiry.traced.statement.variables:
        is_defined = inquiry.original.verdict != "undefined"
        return [
            b for slot in _mending(inquiry, slots)[:is_defined] for b in _of_numbers(inquiry, slot)
        ]
    for slot in _mending(inquiry, slots)[:_MOST_SLOTS]:
        found += _for_a_side(inquiry, slot)
        if not proved and any(bound.attempt.result for bound in found):
            break
    if not any(bound.attempt.result and bound.sharpness.attained is not None for bound in found):
        known = [bound.attempt.result for bound in found]
        each = _for_a_constant(inquiry)
        found += (new for new in each if all(new.attempt.result is not old for old in known))
    return found


def _of_numbers(inquiry: Inquiry, slot: Slot) -> Iterator[Bound]:
    """With no variable, there is nothing to optimise."""
    if (value := Values({})[slot.objective]) != NOTHING:
        attempt = inquiry.attempt(slot.filled(term := as_term(value * slot.sign), lax=True))
        equal = Sharpness(True, "The two sides are equal.", {})
        yield Bound(attempt, plain(inquiry.traced, term), equal, attempt.result is inquiry.original)


def _mending(inquiry: Inquiry, slots: Sequence[Slot]) -> list[Slot]:
    """Those that are in each comparison that is known to fail."""
    if inquiry.original:
        return list(slots)
    rest = [slot.changed(lambda *_: Formula("and")) for slot in slots]
    return [
        slot
        for slot, draft in zip(slots, rest, strict=True)
        if all(outcome.failure in (None, DEFINEDNESS) for outcome in inquiry.outcomes(draft))
    ]


def _for_a_side(inquiry: Inquiry, slot: Slot) -> list[Bound]:
    """In the variables that the side has, and then in the others that it could have."""
    reals, own = real_variables(inquiry.traced), leaves(slot.current)
    assumed = (e.condition for e in inquiry.traced.entries if e.kind == "assume")
    tied = {name for condition in assumed if condition is not None for name in leaves(condition)}
    varying = leaves(slot.objective)
    of_tables = is_measured(slot.objective) and varying - reals.keys()
    wider = own | (tied | varying if of_tables else tied - varying)
    groups = []
    for names in dict.fromkeys(tuple(n for n in reals if n in each) for each in (own, wider)):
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
    variables = profile.variables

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
        return irrational(profile, found)
    return [found] if found else []


def likeliest_bound(profile: Profile) -> Expression | None:
    """The first that fits the numerical optima. Nothing is verified."""
    if not (first := profile.peaks(1)) or is_unbounded(first[0]):
        return None
    peaks = profile.peaks(_SAMPLES[len(profile.parameters)][0])
    return next(_terms(profile, peaks, [profile.variables]), None)


def _by_size(profile: Profile) -> list[Bound]:
    """A bound in terms of one named size; and before it, that bound's limit."""
    traced, count = profile.inquiry.traced, len(profile.parameters) + 1
    if count > _MOST_PARAMETERS:
        return []
    reals = profile.variables
    each = [[*reals, Term("size", value=name)] for name in traced.claim.sizes]
    if not (peaks := profile.peaks_by_size(_SAMPLES[count][0])):
        return []
    terms = list(_terms(profile, peaks, each, by_size=True)) if profile.slot.whole else []
    sized = _first_sharp(profile, lambda: ((term, peaks) for term in terms))
    limit = next((guess.limit() for guess in _guesses(profile, peaks, by_size=True)), None)
    found = []
    if limit and not leaves(profile.slot.current, "size"):
        attempt = profile.attempt(term := limit.term(reals), lax=False)
        if attempt.result.verdict in ("proved", "unknown"):
            approaching = sized.text if sized and sized.attempt.result else None
            sharp = sharpness.of_limit(profile, term, peaks[0], approaching)
            as_stated = attempt.result is profile.inquiry.original
            found.append(Bound(attempt, profile.text(term), sharp, as_stated))
    return [*found, sized] if sized else found


def _guesses(profile: Profile, peaks: Sequence[Peak], *, by_size: bool = False) -> Iterator[Guess]:
    samples: list[Sample] = [
        ((*peak.setting, *map(Fraction, peak.sizes[:by_size])), peak.value) for peak in peaks
    ]
    fits = recovery.CLOSE + recovery.LOOSE * any(peak.optimum.open for peak in peaks)
    levels = tuple(map(profile.parameters.index, profile.levels))
    logarithms = mentions(profile.inquiry.traced.statement, "log")
    return recovery.guesses(samples, fits, logarithms=logarithms, levels=levels)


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
        # Beside an excluded edge, SLSQP's tolerance can lift a peak above the true optimum.
        pairs = zip(gaps(term := guess.term(given)), peaks, strict=True)
        if all(gap > (-1e-5 if peak.optimum.open else -1e-7) for gap, peak in pairs):
            yield term


def _first_sharp(
    profile: Profile, candidates: Callable[[], Iterable[tuple[Expression, Sequence[Peak]]]]
) -> Bound | None:
    """A counterexample to one guess improves the optimum, and so the next."""
    tried: set[str] = set()
    for _ in range(_ROUNDS):
        new = ((t, peaks) for t, peaks in candidates() if profile.text(t) not in tried)
        term, peaks = next(new, (None, ()))
        if term is None:
            break
        tried.add(text := profile.text(term))
        sharp = sharpness.by_rounding(profile, term, peaks)
        attempt = profile.attempt(term, lax=bool(sharp))
        as_stated = attempt.result is profile.inquiry.original
        if attempt.result.verdict == "unknown":
            return Bound(attempt, text, sharp or sharpness.undecided(profile, peaks[0]), as_stated)
        if attempt.result and (sharp := sharp or sharpness.by_asking(profile, term, peaks[0])):
            return Bound(attempt, text, sharp, as_stated, varies=len(peaks) > 1)
        if failing := profile.inquiry.failing_point(attempt.result):
            profile.learn(*failing)
    return None
