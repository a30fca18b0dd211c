"""The letters of a claim's indices. A letter ranges over one size wherever it occurs."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count

from qifproof.kernel.matrices import Gain, StratifiedJoint
from qifproof.lemmas.domains import Domain
from qifproof.notation.graph import Graph, bound_by
from qifproof.notation.lambdas import REAL
from qifproof.notation.layout import Atom, Layout, Script, row, symbol
from qifproof.notation.symbols import Symbols
from qifproof.notation.text import text

# For each axis of a table, the letters that the literature would use.
_USUAL: dict[object, tuple[str, ...]] = {Gain: ("wa", "x"), StratifiedJoint: ("l", "x", "yz")}
_OTHERS = "ijzuvrsabc"


class Letters:
    def __init__(self, symbols: Symbols, domains: Mapping[str, Domain]) -> None:
        self._symbols = symbols
        self._usual: dict[object, Sequence[str]] = {REAL: "tus"}
        # The values of a random variable X are x, so it chooses first.
        for domain in sorted(domains.values(), key=lambda domain: not domain.labels):
            usual = _USUAL.get(domain.kind, ("x", "yz"))
            if domain.labels:
                for size, name in zip(domain.sizes, symbols.random_variables, strict=True):
                    self._usual.setdefault(size, _lowered(name))
                continue
            self._usual = dict(zip(domain.sizes, usual, strict=False)) | self._usual
        self._sizes: dict[str, str] = {}
        self._stems: dict[str, str] = {}

    def reserve(self, name: str, size: str) -> bool:
        """Whether the name is, from now on, that of an index on this size."""
        if name not in self._sizes and self._symbols.take(name):
            self._sizes[name] = size
            self._stems.setdefault(size, name)
        return self._sizes.get(name) == size

    def choose(self, size: str, besides: Container[Layout], wish: str = "") -> Layout:
        options = (_primed(name) for name in self._names(size, wish) if self.reserve(name, size))
        return next(letter for letter in options if letter not in besides)

    def _names(self, size: str, wish: str) -> Iterator[str]:
        yield from [wish] * bool(wish)
        letters = (*self._usual.get(size, ""), *_OTHERS)
        stems = (stem + "′" * n for n in count() for stem in letters)
        stem = self._stems.get(size) or next(s for s in stems if self.reserve(s, size))
        yield from (stem + "′" * n for n in count())


def _lowered(name: Layout) -> list[str]:
    """The name x1 for X₁, and none for a random variable whose name is a word."""
    if isinstance(name, Script):
        return [text(row(name.base, name.script)).lower()]
    return [text(name).lower()] if len(text(name)) == 1 else []


def _primed(name: str) -> Layout:
    stem, prime, more = name.partition("′")
    return row(symbol(stem), Atom("tight", prime + more)) if prime else symbol(stem)


class Lettering:
    """A letter for each index of a graph. No binder has the letter of one that it is written in."""

    def __init__(self, graph: Graph, letters: Letters, wishes: Mapping[int, str]) -> None:
        self._graph, self._letters, self._wishes = graph, letters, wishes
        self.chosen: dict[int, Layout] = {}

    def extend(self, nodes: Sequence[int], abbreviated: Container[int]) -> None:
        """To the indices of these nodes, from the outside in."""
        graph, near = self._graph, self._neighbours(abbreviated)
        for node in reversed(nodes):
            for index in (*sorted(graph.free[node]), *bound_by(graph.nodes[node])):
                if index not in self.chosen:
                    size, source, _ = graph.nodes[index].label
                    taken = [self.chosen[other] for other in near[index] if other in self.chosen]
                    wish = self._wishes.get(source, "")
                    self.chosen[index] = self._letters.choose(size, taken, wish)

    def _neighbours(self, abbreviated: Container[int]) -> dict[int, set[int]]:
        """The indices that each is written beside, in any formula: steps can share an index."""
        graph, near = self._graph, defaultdict[int, set[int]](set)
        inside: list[set[int]] = []
        for node, written in enumerate(graph.nodes):
            own = {*bound_by(written), *graph.free[node]}
            within = own.union(*(inside[part] for part in written.parts))
            for index in own:
                near[index] |= within
            for index in within:
                near[index] |= own
            # A definition without indices is a formula of its own.
            inside.append(set() if node in abbreviated and not graph.free[node] else within)
        return near
