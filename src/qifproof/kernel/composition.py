"""Tables made of two others. The cascade is with the channels, whose `@` it is."""

from typing import Any

from qifproof.kernel.matrices import Channel, Kind, Prior, expect
from qifproof.kernel.parts import along, tabulated
from qifproof.kernel.rows import dot
from qifproof.kernel.tables import Table, require_same
from qifproof.logic.operations import Exact, all_of, exact, named, oblige
from qifproof.logic.runs import misuse


@named
def pushforward(prior: Prior, channel: Channel) -> Prior:
    """π·C: the distribution of the output."""
    (secrets,), (inputs, outputs) = expect(Prior, prior).axes, expect(Channel, channel).axes
    require_same(secrets, "entries in the prior", inputs, "rows in the channel")
    columns = channel.columns
    return Prior._trusted(along(outputs, lambda y: dot(prior.items, columns[y])))


@named
def parallel(left: Channel, right: Channel) -> Channel:
    """(C‖D)[x, (y, z)] = C[x, y]·D[x, z]: both channels run on the same secret."""
    (secrets, ys), (inputs, zs) = expect(Channel, left).axes, expect(Channel, right).axes
    require_same(secrets, "inputs of the left channel", inputs, "of the right one")
    rows = along(secrets, lambda x: along((ys, zs), lambda y, z: left[x][y] * right[x][z]))
    return Channel._trusted(rows)


def _of_a_kind(name: str, a: Any, b: Any) -> None:
    if not isinstance(a, Table) or type(a) is not type(b):
        kinds = f"a {type(a).__name__} and a {type(b).__name__}"
        raise misuse(f"{name}() takes two tables of one kind, such as two channels, not {kinds}")


@named
def tensor(c: Kind, d: Kind) -> Kind:
    """(C⊗D)[(x, x'), (y, y')] = C[x, y]·D[x', y']: independent inputs and outputs."""
    _of_a_kind("tensor", c, d)

    def product(ours: Any, theirs: Any, depth: int) -> Any:
        if not depth:
            return ours * theirs
        pair = ours.axes[0], theirs.axes[0]
        return along(pair, lambda i, j: product(ours[i], theirs[j], depth - 1))

    return c._trusted(product(c, d, len(c.axes)))


@named
def mix(t: Exact, a: Kind, b: Kind) -> Kind:
    """t·a + (1 − t)·b, for t from 0 to 1. Of two channels, it is the hidden choice."""
    _of_a_kind("mix", a, b)
    for ours, theirs in zip(a.axes, b.axes, strict=True):
        require_same(ours, "entries along an axis of the first table", theirs, "of the second")
    share = exact(t)
    oblige("require", all_of(share >= 0, share <= 1), "t is from 0 to 1 in mix()", implicit=True)
    return a._trusted(tabulated(a.axes, lambda *at: share * a[at] + (1 - share) * b[at]))
