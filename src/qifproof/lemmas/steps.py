"""The steps of a lemma that rest on no proof of its own: hypotheses, and other lemmas."""

from collections.abc import Mapping
from typing import Any

from qifproof.kernel.convex import ConvexFunction
from qifproof.kernel.laws import Law, is_random
from qifproof.kernel.parts import axes_of, each_entry
from qifproof.lemmas.domains import Domain
from qifproof.lemmas.function_arguments import formula_of, require_convex
from qifproof.lemmas.laws import as_declared, packed
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.size_names import axes_of_argument
from qifproof.logic.axes import Axis
from qifproof.logic.decisions import watch_conditions
from qifproof.logic.expressions import Call
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.observed import Observed, is_unobserved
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


def _axes_for(claim: Claim, arguments: Mapping[str, Any]) -> dict[str, Axis] | None:
    """The axis that each named size of the claim is in these arguments, if they fit it."""
    found: dict[str, Axis] = {}
    declared = as_declared(claim.domains)
    if declared.keys() != arguments.keys():
        return None
    for name, domain in declared.items():
        if domain.interval or callable(arguments[name]):
            if not (domain.interval and callable(arguments[name])):
                return None
            continue
        axes = axes_of_argument(arguments[name])
        if (domain.kind is Law) != is_random(arguments[name]):
            return None
        if len(axes) != len(domain.sizes):
            return None
        for size, axis in zip(domain.sizes, axes, strict=True):
            wanted = found.setdefault(size, axis).factors if isinstance(size, str) else (size,)
            if axis.factors != wanted:
                return None
    return found


def _given(name: str, domain: Domain, value: Any) -> tuple[Pattern | None, list[Argument]]:
    """The formula that takes the variable's place, if one does, and the terms for its entries."""
    is_alike = isinstance(value, ConvexFunction) and value.interval == domain.interval
    if domain.interval and not is_alike:
        require_convex(name, formula := formula_of(value), domain.interval)
        return formula.pattern, list(map(Argument, formula.parameters))
    entries = each_entry(value if domain.kind else exact(value))
    return None, [Argument(as_term(term), indices) for term, indices in entries]


def use(proved: Lemma | Claim, /, **arguments: Any) -> None:
    """Add what another lemma says of these arguments: if its hypotheses hold, so does the rest.

    That lemma is verified first, and must be proved with a certificate. For a convex function it
    takes a Python function. What that needs in order to be convex is then one more hypothesis.
    """
    if not isinstance(proved, Lemma | Claim):
        raise misuse("use() takes a lemma and its arguments, as in use(other, joint=joint.T)")
    candidates = proved.claims if isinstance(proved, Lemma) else (proved,)
    fitting = ((c, axes) for c in candidates if (axes := _axes_for(c, arguments)) is not None)
    claim, axes = next(fitting, (None, {}))
    if claim is None:
        wanted = " or ".join(
            str(
                {
                    n: "function" if d.interval else d.sizes
                    for n, d in as_declared(claim.domains).items()
                }
            )
            for claim in candidates
        )
        given = {
            name: " by ".join(map(str, axes_of_argument(value) or axes_of(value)))
            for name, value in arguments.items()
            if not callable(value)
        }
        shapes = "".join(f"; here {name} has size {size}" for name, size in given.items() if size)
        raise misuse(
            f"{proved.name} is stated for arguments with the names and shapes {wanted}{shapes}"
        )
    if log := active_recording():
        arguments = {n: Observed(v) if is_unobserved(v) else v for n, v in arguments.items()}
        values = packed(claim.domains, arguments)
        each = [_given(name, domain, values[name]) for name, domain in claim.domains.items()]
        entries = tuple(entry for _, own in each for entry in own)
        free = frozenset[int]().union(*(entry.term.free for entry in entries))
        entry = Entry(
            "use",
            None,
            f"by {claim.id}",
            caller(),
            call=Call(claim, (), arguments),
            arguments=entries,
            axes=tuple(axes[name].factors for name in claim.sizes),
            formulas=tuple(formula for formula, _ in each),
            within=tuple(index for index in log.binding if id(index) in free),
        )
        log.entries.append(entry)
