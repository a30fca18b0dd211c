"""That a table lies in a domain, where no step of the claim says so."""

from collections.abc import Sequence

from qifproof.coq.contexts import Context
from qifproof.coq.expressions import membership
from qifproof.coq.nodes import count
from qifproof.coq.powers import power
from qifproof.coq.scripts import TRIVIAL, Known, Proof
from qifproof.coq.signatures import KINDS
from qifproof.coq.terms import (
    ONE,
    ZERO,
    Term,
    bind,
    fresh,
    indicator,
    natural,
    number,
    product_of_sizes,
    sort_of,
    spelled_out,
    term,
)
from qifproof.kernel.matrices import Channel
from qifproof.lemmas.domains import Domain, channels, distributions, joints

# The kernel's tables that are valid if their arguments lie in these domains, with no obligation.
_PRIORS, _CHANNELS, _JOINTS = distributions("n"), channels("n", "m"), joints("n", "m")
_VALID_BY_CONSTRUCTION = {
    "Joint.from_channel": (_PRIORS, _CHANNELS),
    "Joint.T": (_JOINTS,),
    "Joint.prior": (_JOINTS,),
    "pushforward": (_PRIORS, _CHANNELS),
    "cascade": (_CHANNELS, _CHANNELS),
}


def some_element(context: Context, domain: Domain, shape: Sequence[Term]) -> tuple[Term, Known]:
    """One that the domain has at these sizes, and the proof of that."""
    indices: list[Term] = []
    for size in shape:
        indices.append(fresh(size, indices))
    entry, facts = _constant_within(domain), TRIVIAL
    if domain.sums_to_one and domain.zero_or_one:
        entry, facts = _point_mass(indices[-1])
    elif domain.sums_to_one:
        entry, facts = _uniform(shape[-1] if domain.kind is Channel else product_of_sizes(shape))
    element = natural(int(entry.label)) if domain.whole else bind("fun", indices, entry)
    return element, context.reworded(facts, spelled_out(membership(domain, element)))


def _constant_within(domain: Domain) -> Term:
    low, high = domain.low, domain.high
    if low is not None and high is not None:
        return number((low + high) / 2 if domain.exclusive else low)
    if low is not None:
        return number(low + 1)
    return ZERO if high is None else number(high - 1)


def _uniform(size: Term) -> tuple[Term, Known]:
    share = term("inverse", count(size))
    total = bind("sum_over", [fresh(size, ())], share)
    facts = term("and", term("lt", ZERO, share), term("eq", total, ONE))
    return share, Known(facts, ("uniform_facts", size))


def _point_mass(index: Term) -> tuple[Term, Known]:
    first = term("position", sort_of(index), label=0)
    entry = indicator(term("same", index, first))
    each = term("and", term("ge", entry, ZERO), term("eq", term("mul", entry, entry), entry))
    total = term("eq", bind("sum_over", [index], entry), ONE)
    return entry, Known(term("and", bind("for_all", [index], each), total), ("point_facts", first))


def power_in_its_domain(
    context: Context, domain: Domain, base: Term, count: Term, *, is_parallel: bool
) -> Known | None:
    """From that of its base, if that is known."""
    whole = spelled_out(power(base, count, is_parallel=is_parallel))
    inside = spelled_out(membership(domain, whole))
    if not domain.sums_to_one:
        return context.reworded(TRIVIAL, inside)
    if domain.kind not in KINDS or not (valid := _validity(context, membership(domain, base))):
        return None
    rule = "runs_are_channel" if is_parallel else f"power_is_{KINDS[domain.kind]}"
    return Known(inside, (rule, base, count, valid))


def _validity(context: Context, inside: Term) -> Proof | None:
    """The proof that a table is a prior, a channel or a joint."""
    table = inside.args[-1]
    name = str(table.label) if table.op == "call" else ""
    if name in _VALID_BY_CONSTRUCTION:
        domains = _VALID_BY_CONSTRUCTION[name]
        arguments = table.args[-len(domains) :]
        proofs = [_validity(context, each) for each in map(membership, domains, arguments)]
        if all(proofs):
            return f"valid_{name.split('.')[-1]}", *arguments, *filter(None, proofs)
    return context.proof_of(inside)
