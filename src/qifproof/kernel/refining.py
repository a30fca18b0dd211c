"""Whether one channel is a post-processing of another, with the evidence either way."""

from contextvars import Context
from fractions import Fraction
from itertools import product
from typing import Any

from qifproof.errors import QifproofError
from qifproof.kernel.feasibility import Solution, solve
from qifproof.kernel.flow import posterior_vulnerability
from qifproof.kernel.matrices import Channel, Gain, Joint, Prior, cascade, expect
from qifproof.kernel.parts import flat, is_named, mapped
from qifproof.kernel.tables import require_same
from qifproof.logic.runs import misuse
from qifproof.logic.terms import Term
from qifproof.logic.values import Values

_NEEDS_NUMBERS = (
    "refinement() searches, so it needs channels of exact numbers; for b to be a refinement of a, "
    'state R as a variable, as in r=channels("m", "k"), and write cascade(a, r) for b'
)


def refinement(a: Channel, b: Channel) -> Channel | Gain:
    """A channel R with b = a·R; or, if there is none, a gain function that shows it.

    Its values are from 0 to 1, and under the uniform prior b has a strictly greater posterior
    g-vulnerability than a.
    """
    ours, theirs = expect(Channel, a).axes[0], expect(Channel, b).axes[0]
    require_same(ours, "inputs of the first channel", theirs, "of the second")
    if is_named(a) or is_named(b) or not all(map(_is_constant, flat(a) + flat(b))):
        raise misuse(_NEEDS_NUMBERS)
    try:
        # In an empty context no lemma is being traced, so constants are numbers.
        evidence = Context().run(lambda: _evidence(_in_numbers(a), _in_numbers(b)))
    except QifproofError as error:
        raise misuse(str(error)) from None
    return type(evidence)(evidence)


def _is_constant(entry: object) -> bool:
    return not entry.degree if isinstance(entry, Term) else isinstance(entry, Fraction)


def _in_numbers(channel: Channel) -> Channel:
    values = Values({})
    return Channel(mapped(lambda p: values[p] if isinstance(p, Term) else p, channel))


def _evidence(a: Any, b: Any) -> Channel | Gain:
    """R[y, z] is the unknown number y·width + z. Each outcome z of b is an action of the gain."""
    (secrets, ys), zs, width = a.axes, b.axes[1], b.shape[1]
    # The last column of a·R follows from the others, as every row sums to 1.
    cells = list(product(range(width - 1), secrets))
    equations = [({y * width + z: a[x][y] for y in ys}, b[x][z]) for z, x in cells]
    equations += [({y * width + z: Fraction(1) for z in zs}, Fraction(1)) for y in ys]
    if isinstance(found := solve(equations), Solution):
        channel = Channel.from_function(ys, zs, lambda y, z: found.values.get(y * width + z, 0))
        return _checked(channel, cascade(a, channel) == b)
    # Adding a constant for each secret, and scaling, keeps the order of two vulnerabilities.
    losses = dict(zip(cells, found.multipliers, strict=False))
    columns = [[losses.get((z, x), 0) for z in zs] for x in secrets]
    spread = max(max(column) - min(column) for column in columns)
    gain = Gain([Fraction(max(column) - column[z], spread) for column in columns] for z in zs)
    joints = (Joint.from_channel(Prior.uniform(secrets), channel) for channel in (a, b))
    less, more = (posterior_vulnerability(joint, gain) for joint in joints)
    return _checked(gain, less < more)


def _checked(evidence: Channel | Gain, holds: object) -> Channel | Gain:
    if not holds:
        raise AssertionError(f"refinement() found {evidence}, which fails its check")
    return evidence
