"""Whether a bound is attained, or only approached. That rests on an exact point, or a proof."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from qifproof.logic.expressions import Expression, Formula
from qifproof.logic.terms import Term, as_term
from qifproof.notation.changes import with_their_law
from qifproof.provers.sampling.points import Point
from qifproof.repairs.inquiry import Attempt
from qifproof.repairs.profiles import Peak, Profile
from qifproof.repairs.recovery import Root, written
from qifproof.verification.results import Result

_SHARE, _NEAR, _MOST_LISTED = 1 / 4, 9, 5


class Sharpness(NamedTuple):
    """`point` attains the bound. `attained` is None if neither that nor the opposite was shown."""

    attained: bool | None
    words: str
    point: Mapping[str, Any] | None = None


class Bound(NamedTuple):
    """`text` is its value in Python. If it is `as_stated`, the claim has it already.

    One that `varies` with a parameter or a size is known to be sharp only at some values of that.
    """

    attempt: Attempt
    text: str
    sharpness: Sharpness
    as_stated: bool = False
    varies: bool = False


def by_rounding(profile: Profile, bound: Expression, peaks: Sequence[Peak]) -> Sharpness | None:
    """If the optimum rounds to a point that attains the bound."""
    tight = [
        (peak, point)
        for peak in peaks
        for point in itertools.islice(_tight_points(profile, bound, peak), 1)
    ]
    if not tight:
        return None
    (peak, point), claim = tight[0], profile.inquiry.traced.claim
    sizes = dict(zip(claim.sizes, peak.sizes, strict=True))
    found = _attained(sizes, claim.at(peak.sizes).arguments(point))
    same_sizes = all(each.sizes == peak.sizes for each, _ in tight)
    others = [_setting(profile, each, sizes=not same_sizes) for each, _ in tight[1:_MOST_LISTED]]
    also = f" Other points attain it at {'; '.join(others)}." if others else ""
    return found._replace(words=found.words + also)


def _tight_points(profile: Profile, bound: Expression, peak: Peak) -> Iterator[Point]:
    wanted = profile.value_of(bound, peak)
    return (point for point, value in profile.exact_points(peak) if value == wanted)


def by_asking(profile: Profile, bound: Expression, peak: Peak) -> Sharpness | None:
    """Of a bound that is proved. None if a tighter one holds too, or seems to."""
    if profile.levels:  # No claim can be pinned to an irrational one.
        return undecided(profile, peak)
    objective, limit = profile.slot.objective, profile.slot.signed(bound)
    short = Formula("lt", objective, limit)
    strict = ask(profile, peak, short)
    if reached := _reached(profile, peak, strict):
        return reached
    if not peak.optimum.open:
        return None if strict else undecided(profile, peak)
    lower = Term("sub", limit, as_term(Fraction(1, 10**_NEAR)))
    closer = ask(profile, peak, Formula("le", objective, lower))
    if closer:
        return None
    wanted = profile.value_of(bound, peak)
    gaps = [abs(value - wanted) for _, value in profile.exact_points(peak)]
    gaps += [Fraction(1, 10**_NEAR)] * bool(_reached(profile, peak, closer))
    digits = next((k for k in range(_NEAR, 2, -1) if any(g * 10**k <= 1 for g in gaps)), None)
    if not (strict and digits):
        return undecided(profile, peak)
    near = f"an exact input comes within 1e-{digits} of it"
    if peak.sizes:
        return _at_every_size(profile, peak, short, near)
    return Sharpness(False, f"{_approached(profile, peak)}, and {near}.")


def of_limit(profile: Profile, bound: Expression, peak: Peak, of: str | None) -> Sharpness:
    """Of the limit, as the sizes grow, `of` a proved bound or else of the numerical optima."""
    near = f"it is the limit of {of or 'the numerical optima'} as the sizes grow"
    if not of:
        return Sharpness(None, f"That it is sharp is not proved; {near}.")
    short = Formula("lt", profile.slot.objective, profile.slot.signed(bound))
    return _at_every_size(profile, peak, short, near)


def _at_every_size(profile: Profile, peak: Peak, short: Formula, near: str) -> Sharpness:
    unknown = Sharpness(None, f"Whether any size attains it is not known, but {near}.")
    if profile.levels:
        return unknown
    strict = ask(profile, peak._replace(sizes=()), short)
    if strict:
        return Sharpness(False, f"{_approached(profile, peak)}, and {near}.")
    return _reached(profile, peak, strict) or unknown


def _approached(profile: Profile, peak: Peak) -> str:
    where = f" at {setting}" if (setting := _setting(profile, peak, sizes=False)) else ""
    return f"It is only approached{where}: the strict inequality is proved"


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
    where = f" at {setting}" if (setting := _setting(profile, peak, sizes=True)) else ""
    return Sharpness(
        None, f"That it is sharp is not proved; a numerical search reached {peak.value:.7g}{where}."
    )


def ask(profile: Profile, peak: Peak, condition: Expression) -> Result:
    """About the inputs that have the peak's parameters, and its sizes if it has any."""
    draft = profile.pinned(profile.slot.asking(condition), peak.sizes, peak.setting)
    return profile.inquiry.verify([draft], _SHARE)[0]


def _reached(profile: Profile, peak: Peak, result: Result) -> Sharpness | None:
    found = result.counterexample
    if not (found and found.step == len(found.traced.entries) - 1):
        return None
    sizes = found.sizes or dict(zip(profile.inquiry.traced.claim.sizes, peak.sizes, strict=True))
    return _attained(sizes, found.values)


def _setting(profile: Profile, peak: Peak, *, sizes: bool) -> str:
    given = [*zip(profile.inquiry.traced.claim.sizes, peak.sizes, strict=True)] * sizes
    pairs = zip(profile.parameters, peak.setting, strict=True)
    return _listed([*given, *((n, f"log({v})" if n in profile.levels else v) for n, v in pairs)])


def _attained(sizes: Mapping[str, int], values: Mapping[str, Any]) -> Sharpness:
    where = f" at {_listed([*sizes.items(), *with_their_law(values).items()])}" if values else ""
    return Sharpness(True, f"It is attained{where}.", values)


def _listed(values: Sequence[tuple[str, Any]]) -> str:
    def text(value: Any) -> str:
        return f"[{', '.join(map(text, value))}]" if hasattr(value, "axes") else str(value)

    return ", ".join(f"{name} = {text(value)}".replace("= ≈", "≈ ") for name, value in values)
