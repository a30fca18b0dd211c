"""A sharp constant that is no fraction: a root of low degree, or else one between two decimals."""

from fractions import Fraction

from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.terms import Term, as_term
from qifproof.repairs import recovery, sharpness
from qifproof.repairs.hypotheses import defined
from qifproof.repairs.profiles import Peak, Profile, is_unbounded
from qifproof.repairs.recovery import Root
from qifproof.repairs.sharpness import Bound, Sharpness
from qifproof.repairs.slots import Place

_DIGITS, _ROUNDS = (6, 3), 4


def irrational(profile: Profile, guessed: Bound | None) -> list[Bound]:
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
        attempt, text, words = profile.attempt(radical, lax=True), profile.text(radical), ""
    elif slot.whole:
        attempt = defined(profile.inquiry, slot.changed(within))
        text = f"CRootOf({profile.text(polynomial)}, {root.place})"
        words = f"The bound is the root of {profile.text(polynomial)} near {peak.value:.7g}. "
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
        attempt = profile.attempt(as_term(outer), lax=False)
        if attempt.result:
            within = Formula("le", slot.objective, as_term(inner * slot.sign))
            passed = any((v - inner) * slot.sign > 0 for _, v in profile.exact_points(peak))
            if not (passed or sharpness.ask(profile, peak, within).verdict == "refuted"):
                return Bound(attempt, str(outer), sharpness.undecided(profile, peak))
            low, high = (f"{float(end):.{digits[0]}f}" for end in sorted([inner, outer]))
            words = f"The sharp value is proved to lie between {low} and {high}."
            short = Formula("lt", slot.objective, as_term(outer * slot.sign))
            missed = sharpness.ask(profile, peak._replace(sizes=()), short)
            return Bound(attempt, str(outer), Sharpness(False if missed else None, words))
        if failing := profile.inquiry.failing_point(attempt.result):
            profile.learn(*failing)
        if not failing or profile.peaks(1)[0].value * slot.sign < outer * slot.sign:
            digits.pop(0)
    return None


def _improves(profile: Profile, bound: Fraction, peak: Peak) -> bool:
    return bool((profile.value_of(profile.slot.current, peak) - bound) * profile.slot.sign >= 0)
