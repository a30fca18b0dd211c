"""The steps of a lemma that rest on no proof of its own: hypotheses, and other lemmas."""

from collections.abc import Mapping
from functools import reduce
from operator import mul
from typing import Any

from qifproof.kernel.laws import Law, is_random, variables_in
from qifproof.kernel.parts import axes_of, each_entry
from qifproof.kernel.tables import Table
from qifproof.lemmas.laws import as_declared, packed
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.logic.axes import Axis
from qifproof.logic.decisions import watch_conditions
from qifproof.logic.expressions import Call
from qifproof.logic.operations import Condition, exact
from qifproof.logic.recording import Argument, Entry, active_recording, record
from qifproof.logic.runs import caller, misuse
from qifproof.logic.terms import as_bool, as_formula, as_term


class HypothesisNotMet(BaseException):
    """An `assume` failed on numbers. Not an `Exception`, so a lemma's `except` lets it pass."""


def assume(*conditions: Condition) -> None:
    """Add hypotheses. They hold from this line on, so they guard no earlier division."""
    watch_conditions("assume", conditions)
    for condition in conditions:
        if active_recording():
            record("assume", as_formula(condition), "the hypothesis holds")
        elif not as_bool(condition):
            raise HypothesisNotMet("these numbers do not meet an assume() of the lemma")


def _axes_of(value: object) -> tuple[Axis, ...]:
    if is_random(value):
        return (reduce(mul, (variable.axis for variable in variables_in(value))),)
    return axes_of(value) if isinstance(value, Table) else ()


def _axes_for(claim: Claim, arguments: Mapping[str, Any]) -> dict[str, Axis] | None:
    """The axis that each named size of the claim is in these arguments, if they fit it."""
    found: dict[str, Axis] = {}
    declared = as_declared(claim.domains)
    if declared.keys() != arguments.keys():
        return None
    for name, domain in declared.items():
        axes = _axes_of(arguments[name])
        if (domain.kind is Law) != is_random(arguments[name]):
            return None
        if len(axes) != len(domain.sizes):
            return None
        for size, axis in zip(domain.sizes, axes, strict=True):
            wanted = found.setdefault(size, axis).factors if isinstance(size, str) else (size,)
            if axis.factors != wanted:
                return None
    return found


def use(proved: Lemma | Claim, /, **arguments: Any) -> None:
    """Add what another lemma says of these arguments: if its hypotheses hold, so does the rest.

    That lemma is verified first, and must be proved with a certificate.
    """
    if not isinstance(proved, Lemma | Claim):
        raise misuse("use() takes a lemma and its arguments, as in use(other, joint=joint.T)")
    candidates = proved.claims if isinstance(proved, Lemma) else (proved,)
    fitting = ((c, axes) for c in candidates if (axes := _axes_for(c, arguments)) is not None)
    claim, axes = next(fitting, (None, {}))
    if claim is None:
        wanted = " or ".join(
            str({name: domain.sizes for name, domain in as_declared(claim.domains).items()})
            for claim in candidates
        )
        given = {
            name: " by ".join(map(str, _axes_of(value) or axes_of(value)))
            for name, value in arguments.items()
        }
        shapes = "".join(f"; here {name} has size {size}" for name, size in given.items() if size)
        raise misuse(
            f"{proved.name} is stated for arguments with the names and shapes {wanted}{shapes}"
        )
    if log := active_recording():
        values = packed(claim.domains, arguments)
        entries = tuple(
            Argument(as_term(term), indices)
            for name, domain in claim.domains.items()
            for term, indices in each_entry(values[name] if domain.kind else exact(values[name]))
        )
        free = frozenset[int]().union(*(entry.term.free for entry in entries))
        entry = Entry(
            "use",
            None,
            f"by {claim.id}",
            caller(),
            call=Call(claim, (), arguments),
            arguments=entries,
            axes=tuple(axes[name].factors for name in claim.sizes),
            within=tuple(index for index in log.binding if id(index) in free),
        )
        log.entries.append(entry)
