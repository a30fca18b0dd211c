"""Whether a bound is attained, or only approached. Each answer rests on an exact point or a proof."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.logic.terms import Expression, Formula, Term, as_term
from qifproof.provers.sampling.points import Point
from qifproof.repairs.profiles import Peak, Profile
from qifproof.repairs.recovery import Root, written
from qifproof.verification.results import Result

_SHARE, _NEAR, _MOST_LISTED = 1 / 4, 9, 5


class Sharpness(NamedTuple):
    """`point` attains the bound. `attained` is None if neither that nor the opposite was shown."""

    attained: bool | None
    words: str
    point: Mapping[str, Any] | None = None


def by_rounding(profile: Profile, bound: Expression, peaks: Sequence[Peak]) -> Sharpness | None:
    """If the optimum rounds to a point that attains the bound."""
    tight = [
        (peak, point)
        for peak in peaks
        for point in itertools.islice(_tight_points(profile, bound, peak), 1)
    ]
    if not tight:
        return None
    peak, point = tight[0]
    values = profile.inquiry.traced.claim.at(peak.sizes).arguments(point)
    others = dict.fromkeys(_setting(profile, each) for each, _ in tight[1:_MOST_LISTED])
    also = f" Other points attain it at {'; '.join(others)}." if others else ""
    return Sharpness(True, f"It is attained at {_point(profile, peak, values)}.{also}", values)


def _tight_points(profile: Profile, bound: Expression, peak: Peak) -> Iterator[Point]:
    wanted = profile.value_of(bound, peak)
    return (point for point, value in profile.exact_points(peak) if value == wanted)


def by_asking(profile: Profile, bound: Expression, peak: Peak) -> Sharpness | None:
    """Of a bound that is proved. None if a smaller one holds too, or seems to."""
    objective, limit = profile.slot.objective, profile.slot.signed(bound)
    strict = ask(profile, peak, Formula("lt", objective, limit))
    if reached := _reached(profile, peak, strict):
        return reached
    if not peak.optimum.open:
        return None if strict else undecided(profile, peak)
    lower = Term("sub", limit, as_term(Fraction(1, 10**_NEAR)))
    if closer := ask(profile, peak, Formula("le", objective, lower)):
        return None
    wanted = profile.value_of(bound, peak)
    gaps = [abs(value - wanted) for _, value in profile.exact_points(peak)]
    gaps += [Fraction(1, 10**_NEAR)] * (closer.verdict == "refuted")
    digits = next((k for k in range(_NEAR, 2, -1) if any(g * 10**k <= 1 for g in gaps)), None)
    if not (strict and digits):
        return undecided(profile, peak)
    where = f" at {setting}" if (setting := _setting(profile, peak)) else ""
    return Sharpness(
        False,
        f"It is only approached{where}: the strict inequality is proved, "
        f"and an exact input comes within 1e-{digits} of it.",
    )


def of_root(profile: Profile, root: Root, peak: Peak) -> Sharpness:
    """The point is irrational, so a solver has to find it."""
    value = profile.slot.signed(profile.slot.objective)
    misses = Formula(
        "or",
        Formula("lt", value, as_term(root.low)),
        Formula("gt", value, as_term(root.high)),
        Formula("ne", written(root.polynomial, [value]), as_term(0)),
    )
    return _reached(profile, peak, ask(profile, peak, misses)) or undecided(profile, peak)


def undecided(profile: Profile, peak: Peak) -> Sharpness:
    where = f" at {setting}" if (setting := _setting(profile, peak)) else ""
    return Sharpness(
        None, f"That it is sharp is not proved; a numerical search reached {peak.value:.7g}{where}."
    )


def ask(profile: Profile, peak: Peak, condition: Expression) -> Result:
    """About the inputs that have the peak's sizes and parameters."""
    draft = profile.pinned(profile.slot.asking(condition), peak.sizes, peak.setting)
    return profile.inquiry.verify([draft], _SHARE)[0]


def _reached(profile: Profile, peak: Peak, result: Result) -> Sharpness | None:
    found = result.counterexample
    if not (found and found.step == len(found.traced.entries) - 1):
        return None
    return Sharpness(
        True, f"It is attained at {_point(profile, peak, found.values)}.", found.values
    )


def _sizes(profile: Profile, peak: Peak) -> list[str]:
    return [
        f"{n} = {size}"
        for n, size in zip(profile.inquiry.traced.claim.sizes, peak.sizes, strict=True)
    ]


def _setting(profile: Profile, peak: Peak) -> str:
    given = (f"{n} = {value}" for n, value in zip(profile.parameters, peak.setting, strict=True))
    return ", ".join([*_sizes(profile, peak), *given])


def _point(profile: Profile, peak: Peak, values: Mapping[str, Any]) -> str:
    def text(value: Any) -> str:
        return f"[{', '.join(map(text, value))}]" if hasattr(value, "axes") else str(value)

    given = (f"{name} = {text(value)}".replace("= ≈", "≈ ") for name, value in values.items())
    return ", ".join([*_sizes(profile, peak), *given]) or "its only input"
