"""The lemmas that the search may cite, as plain data.

The index of the core is a file, so that no run has to trace the core in order to search it. A stale
index can only lose proofs: the checker demands a theorem with the digest that is cited.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, cached_property
from typing import Any, NamedTuple

from qifproof.checker.embedded import read_node, read_statement
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import load_lemmas
from qifproof.lemmas.mentions import Mention, Mentions, mentions_in_statement
from qifproof.lemmas.tracing import Trace, trace, uses_of
from qifproof.logic.statement import NodeTable, Statement
from qifproof.provers.encoding import carried_data, node_data

CORE = LIBRARY / "core"
INDEX = CORE / "index.json"


@dataclass(frozen=True, eq=False)
class Citable:
    """A lemma. A certificate that cites it carries `theorem`, which has its id and its statement.

    `terms` are the further nodes that its `mentions` need.
    """

    theorem: dict[str, Any]
    terms: list[Any]
    mentions: tuple[Mention, ...]

    @property
    def id(self) -> str:
        return str(self.theorem.get("lemma") or self.theorem["law"])

    @property
    def is_bundled(self) -> bool:
        return "file" not in self.theorem

    @cached_property
    def statement(self) -> Statement:
        return read_statement(self.theorem)

    @cached_property
    def table(self) -> NodeTable:
        nodes = self.statement.nodes
        further = (read_node(place, *each) for place, each in enumerate(self.terms, len(nodes)))
        return NodeTable([*nodes, *further])

    @cached_property
    def variables(self) -> tuple[Mention, ...]:
        """With each of its random variables in place of their law."""
        count, singles = len(self.theorem["shapes"]), sum(len(m.places) == 1 for m in self.mentions)
        return self.mentions[: count + singles - 1 if singles else count]

    @cached_property
    def has_a_law(self) -> bool:
        return any(variable.places for variable in self.variables)


def citable(traced: Trace, **place: str) -> Citable:
    """`place` says where a lemma is that is not in the bundled library."""
    statement, mentions = traced.statement, mentions_in_statement(traced)
    name = {"lemma": traced.claim.id, "digest": statement.digest, **place}
    terms = list(map(node_data, mentions.nodes))
    return Citable(name | carried_data(statement), terms, mentions.each)


class Stages(Flag):
    """The parts of a search: the one in which lemmas do the work, and all the others."""

    CITING = auto()
    OTHERS = auto()
    ALL = CITING | OTHERS


class Background(NamedTuple):
    """What a claim mentions, and what it may cite: its author's `own` lemmas, and the core.

    A lemma of the core has a `place` there, and may cite only what comes before. Those with the
    digests in `unproved` are left out.
    """

    mentions: Mentions
    own: Sequence[Citable] = ()
    place: int | None = None
    unproved: frozenset[str] = frozenset()
    stages: Stages = Stages.ALL


@dataclass(frozen=True)
class Indexed:
    """A lemma of the core, in this `file`. It rests on none past the place `reach` in the index."""

    lemma: Citable
    file: str
    reach: int


@cache
def core() -> dict[str, Indexed]:
    """By id, in the order of their files' names and then of their lines."""
    found = {}
    for entry in json.loads(INDEX.read_bytes()):
        mentions = tuple(Mention(*map(_as_tuples, fields)) for fields in entry["mentions"])
        lemma = Citable(entry["theorem"], entry["terms"], mentions)
        found[lemma.id] = Indexed(lemma, entry["file"], entry["reach"])
    return found


def _as_tuples(data: Any) -> Any:
    return tuple(map(_as_tuples, data)) if isinstance(data, list) else data


def index_text() -> str:
    """What the index should hold, with a line for each lemma."""
    claims = [claim for lemma in load_lemmas(CORE) for claim in lemma.claims]
    claims = [claim for claim in claims if not trace(claim).is_quantified]

    def entries() -> Iterable[dict[str, Any]]:
        for claim in claims:
            lemma = citable(trace(claim))
            yield {
                "theorem": lemma.theorem,
                "terms": lemma.terms,
                "mentions": lemma.mentions,
                "file": CORE.joinpath(claim.location.file).name,
                "reach": max(map(claims.index, uses_of([claim]))),
            }

    lines = (json.dumps(entry, separators=(",", ":")) for entry in entries())
    return "[\n" + ",\n".join(lines) + "\n]\n"


if __name__ == "__main__":
    INDEX.write_text(index_text(), encoding="utf-8")
