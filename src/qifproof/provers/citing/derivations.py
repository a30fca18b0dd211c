"""Proofs by citation, and how a certificate writes them.

A derivation is a list of citations, after which its goal is a fact. Each premise is a fact by the
time that it is needed. So what is left to prove of the claim itself follows by assumption.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from qifproof.checker.arguments import translated
from qifproof.checker.embedded import read_statement
from qifproof.checker.extension import extended
from qifproof.logic.functions.patterns import Pattern
from qifproof.logic.instances import entries_wanted
from qifproof.logic.statement import NodeTable, Size, Statement, Step
from qifproof.provers.citing.assumption import Tableau
from qifproof.provers.citing.terms import Terms
from qifproof.provers.encoding import carried_data, node_data

# What a lemma of the certificate's own does. The checker ignores it, and a printed proof reads it.
Move = Literal["closed", "shannon", "sum", "step"]


@dataclass(frozen=True, eq=False)
class Citation:
    """A `theorem` as a certificate carries it, at the arguments and the axes of a `use` step.

    It is cited for all values of the generic indices in its arguments.
    """

    theorem: dict[str, Any]
    step: Step
    conditional: bool = False

    @property
    def key(self) -> object:
        return (
            id(self.theorem),
            self.step.arguments,
            self.step.axes,
            self.formulas,
            self.conditional,
        )

    @property
    def formulas(self) -> tuple[Pattern | None, ...]:
        origin = self.step.lemma and self.step.lemma.origin
        return origin.formulas if origin else ()


Derivation = list[Citation]


def own_lemma(
    move: Move,
    statement: Statement,
    proofs: Any,
    arguments: Sequence[int],
    axes: Sequence[tuple[Size, ...]] | None = None,
) -> Citation:
    """Without `axes`, its named sizes are the claim's own."""
    sizes = tuple((name,) for name in statement.sizes) if axes is None else tuple(axes)
    theorem = {"move": move, **carried_data(statement), "proofs": proofs}
    return Citation(theorem, Step("use", 0, statement, tuple(arguments), sizes))


def on_the_claims_variables(
    terms: Terms, steps: Sequence[Step]
) -> tuple[Statement, dict[int, int]]:
    """A statement with just these steps, and the number in it of each of their nodes."""
    variables = {number: number for number in range(len(terms.statement.variables))}
    table, numbers = terms.compacted((step.condition for step in steps), variables)
    own = tuple(Step(step.kind, numbers[step.condition]) for step in steps)
    return Statement(terms.statement.parameters, tuple(table.nodes), own), numbers


def written(
    terms: Terms,
    statement: Statement,
    derivations: Mapping[int, Derivation],
    numbers: Mapping[int, int] | None = None,
) -> Any:
    """The `proofs` of the statement, from a derivation for each obligation. None if one fails."""
    laws, theorems, cited = list[dict[str, Any]](), dict[str, Any](), set[object]()
    for before, derivation in derivations.items():
        for citation in derivation:
            if citation.key not in cited:
                cited.add(citation.key)
                entry = {"before": before, **_named(citation.theorem, theorems)}
                laws.append(entry | _entry(terms, citation))
    table, renumbered = extension_for(
        terms, statement, [n for law in laws for n in law["at"]], numbers
    )
    data = {
        "theorems": list(theorems.values()),
        "terms": list(map(node_data, table.nodes[len(statement.nodes) :])),
        "laws": [law | {"at": [renumbered[node] for node in law["at"]]} for law in laws],
    }
    carried = [read_statement(theorem) for theorem in theorems.values()]
    translation = translated(extended(statement, data["terms"], data["laws"], carried).statement)
    tableau = Tableau(translation, terms.work)
    proofs = [
        tableau.proof(known, fails, thorough=True) for _, known, fails in translation.obligations()
    ]
    if None in proofs:
        return None
    return data | {"proofs": proofs} if laws else proofs


def _named(theorem: dict[str, Any], carried: dict[str, Any]) -> dict[str, Any]:
    """A law by its name, or any other theorem by its place among those carried."""
    if "law" in theorem:
        return {"cite": theorem["law"], "on": theorem["on"]}
    carried.setdefault(key := repr(theorem), theorem)
    return {"cite": list(carried).index(key)}


def extension_for(
    terms: Terms,
    statement: Statement,
    roots: Sequence[int],
    numbers: Mapping[int, int] | None = None,
) -> tuple[NodeTable, dict[int, int]]:
    """The statement's nodes and then these terms, with the new number of each.

    `numbers` are those of the nodes that the statement has, unless it is the claim's own.
    """
    table, known = (
        NodeTable(statement.nodes),
        numbers or {n: n for n in range(len(statement.nodes))},
    )
    renumbered = dict(known)
    for node in terms.parts(roots, known.__contains__):
        if node not in renumbered:
            op, args, value = terms.nodes[node]
            renumbered[node] = table.add(op, *(renumbered[arg] for arg in args), value=value)
    return table, renumbered


def for_all_indices(terms: Terms, step: Step) -> Step:
    """The `use` step for all values of the generic indices in its arguments."""
    assert step.lemma
    indices = sorted(terms.support(*step.arguments).indices)
    ranks = map(len, entries_wanted(step.lemma, step.axes))
    pairs = zip(step.arguments, ranks, strict=True)
    arguments = tuple(terms.abstracted(node, indices, rank) for node, rank in pairs)
    within = tuple(terms.sizes[terms.axis_of(index)] for index in indices)
    return step._replace(arguments=arguments, within=within)


def _entry(terms: Terms, citation: Citation) -> dict[str, Any]:
    step, names = for_all_indices(terms, citation.step), terms.statement.sizes
    entry: dict[str, Any] = {"at": step.arguments}
    if step.axes:
        entry["sizes"] = [
            [size if isinstance(size, int) else {"axis": names.index(size)} for size in factors]
            for factors in step.axes
        ]
    if citation.formulas:
        entry["functions"] = [None if each is None else each.data for each in citation.formulas]
    if step.within:
        entry["for"] = list(map(names.index, step.within))
    return entry | ({"conditional": True} if citation.conditional else {})


def joined(parts: Sequence[Derivation]) -> Derivation:
    return list({each.key: each for each in itertools.chain(*parts)}.values())
