"""The chosen laws as a certificate has them: its "laws", and the "terms" that they refer to."""

from collections.abc import Mapping, Sequence
from typing import Any

from qifproof.logic.statement import NodeTable, beneath
from qifproof.provers.encoding import number_data
from qifproof.provers.logarithms.bounds import LawData

# The keys of an entry that hold one node, and those that hold a list of nodes.
_ONE_NODE, _SEVERAL_NODES = ("show", "enclosure"), ("at", "gibbs")


def laws_data(table: NodeTable, stated: int, laws: Sequence[LawData]) -> dict[str, Any]:
    """Only the terms that the laws need are kept, numbered on from the `stated` nodes."""
    cited = [node for law in laws for node in _nodes_in(law)]
    further = [node for node in beneath(table.nodes, cited) if node >= stated]
    numbers = {node: place for place, node in enumerate([*range(stated), *further])}
    nodes = (table.nodes[node] for node in further)
    return {
        "terms": [[op, number_data(value), *map(numbers.get, args)] for op, args, value in nodes],
        "laws": [_renumbered(law, numbers) for law in laws],
    }


def _nodes_in(law: LawData) -> list[int]:
    single = [law[key] for key in _ONE_NODE if key in law]
    listed = [node for key in _SEVERAL_NODES for node in law.get(key, [])]
    return [*single, *listed, *(node for _, node in law.get("logs", []))]


def _renumbered(law: LawData, numbers: Mapping[int, int]) -> LawData:
    changed = dict(law)
    for key in law.keys() & _ONE_NODE:
        changed[key] = numbers[law[key]]
    for key in law.keys() & _SEVERAL_NODES:
        changed[key] = [numbers[node] for node in law[key]]
    if "logs" in law:
        changed["logs"] = [[exponent, numbers[node]] for exponent, node in law["logs"]]
    return changed
