"""A region as a lemma file, for `qifproof verify` to prove."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from qifproof.regions.boundary import Region
from qifproof.regions.mixtures import Piece, Triangle, shares
from qifproof.regions.notation import PYTHON

_FILE = '''\
"""{title}: the region that `qifproof region` found.

It is a conjecture until `qifproof verify` has proved this file.
"""

{fraction}from qifproof import {names}


def flows(joint):
    """Reverse flow α and direct flow β."""
    return bayes_flow(joint{option}), bayes_flow(joint.T{option})


{witness}


@exact_region(of=flows, over=joints({n}, {m}), witness=witness)
def {name}(alpha, beta):
    """The flows of {n}×{m} joints are exactly these pairs."""
    return all_of(
{conditions}
    )
'''

_TRIANGLES = '''\
def triangle(shares, counts):
    """Three joints, mixed in the shares u, v and w, have the flows α and β."""

    def inside(alpha, beta):
        u, v, w = shares(alpha, beta)
        return all_of(u >= 0, v >= 0, w >= 0, u + v + w > 0)

    return inside, lambda alpha, beta: Joint.from_counts(counts(*shares(alpha, beta)))


witness = [
{}
]'''

_POINT = """\
def witness(alpha, beta):
    return Joint({})"""

_MIXTURE = PYTHON._replace(monomials="uvw")


def _number(value: Fraction) -> str:
    return (
        str(value)
        if value.denominator == 1
        else "Fraction({}, {})".format(*value.as_integer_ratio())
    )


def _caps(pieces: Sequence[Piece], given: str, capped: str) -> Iterator[str]:
    """Each piece as an inequality, confined to its part of the boundary only where it must be.

    The boundary never falls, so a piece may start at a value of the capped flow instead of the
    given one. A proof then needs only lower bounds on the given flow, and far fewer cases.
    """
    notation = PYTHON._replace(monomials=("", given))
    for index, piece in enumerate(pieces):
        curve = piece.curve
        scale = "" if curve.denominator == (1, 0) else f"{notation.factor(curve.denominator)} * "
        cap = f"{scale}{capped} <= {notation.polynomial(curve.numerator)}"
        sides = {
            f"{capped} > {_number(curve(piece.low))}": pieces[:index],
            f"{given} <= {_number(piece.high)}": pieces[index + 1 :],
        }
        guards = [
            guard
            for guard, others in sides.items()
            if not all(curve.dominates(other.curve, other.low, other.high) for other in others)
        ]
        premise = f"all_of({', '.join(guards)})" if len(guards) > 1 else "".join(guards)
        yield f"implies({premise}, {cap})" if guards else cap


def _triangle(triangle: Triangle) -> Iterator[str]:
    rows = zip(*(corner.counts for corner in triangle), strict=True)
    yield "# Corners " + ", ".join(f"({corner.alpha}, {corner.beta})" for corner in triangle)
    yield "triangle("
    yield "    lambda alpha, beta: ("
    yield from (f"        {PYTHON.polynomial(share)}," for share in shares(triangle))
    yield "    ),"
    yield "    lambda u, v, w: ["
    for row in rows:
        yield f"        [{', '.join(map(_MIXTURE.polynomial, zip(*row, strict=True)))}],"
    yield "    ],"
    yield "),"


def _arguments(conditions: Iterable[str]) -> str:
    return "\n".join(f"        {condition}," for condition in conditions)


def _witness(region: Region) -> str:
    if region.low == region.high:
        return _POINT.format([list(row) for row in region.origin.counts])
    lines = (line for triangle in region.triangles for line in _triangle(triangle))
    return _TRIANGLES.format("\n".join(f"    {line}" for line in lines))


def lemma_file(region: Region) -> str:
    n, m = region.shape
    conditions = [f"{flow} >= {region.low}" for flow in ("alpha", "beta")]
    conditions += [*_caps(region.upper, "alpha", "beta"), *_caps(region.mirrored, "beta", "alpha")]
    body = _arguments(conditions)
    names = ["Joint", "all_of", "bayes_flow", "exact_region", "joints"]
    names += ["implies"] * ("implies" in body)
    return _FILE.format(
        title=region.title,
        fraction="from fractions import Fraction\n\n" if "Fraction" in body else "",
        names=", ".join(sorted(names)),
        option=", additive=True" if region.additive else "",
        witness=_witness(region),
        name=f"{region.kind}_region_{n}x{m}",
        n=n,
        m=m,
        conditions=body,
    )
