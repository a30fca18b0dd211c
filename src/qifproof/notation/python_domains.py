"""A domain as the call that gives it."""

from collections.abc import Callable, Sequence

from qifproof.lemmas.domains import Domain

_DOMAINS = {
    "Prior": "distributions",
    "Channel": "channels",
    "Joint": "joints",
    "StratifiedJoint": "stratified_joints",
    "Gain": "gains",
    "Vector": "vectors",
    "Law": "random_variables",
}
_OF_ZEROS_AND_ONES = {"Vector": "events", "Channel": "mappings"}


def as_call(
    domain: Domain, sizes: Sequence[str], number: Callable[[object], str]
) -> tuple[str, list[str]]:
    """The function's name, and its arguments. The `sizes` are written already."""
    if domain.interval:
        named = zip(("", "high=" * (domain.interval.low is None)), domain.interval, strict=True)
        return "convex_functions", [key + number(end) for key, end in named if end is not None]
    if domain.whole:
        return "naturals", [number(domain.low)] if domain.low else []
    given = list(sizes)
    if domain.sums_to_one:
        given += ["full_support=True"] * domain.exclusive
    elif not domain.zero_or_one:
        ends = {"low": domain.low, "high": domain.high}
        both = not domain.kind and domain.low is not None
        given += [f"{key}=" * (not both) + number(e) for key, e in ends.items() if e is not None]
        given += ["exclusive=True"] * domain.exclusive
    names = _OF_ZEROS_AND_ONES if domain.zero_or_one else _DOMAINS
    return names[domain.kind.__name__] if domain.kind else "reals", given
