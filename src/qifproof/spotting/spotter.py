"""Following names from file to file, until one turns out to be `lemma` or `exact_region`."""

from functools import cache
from pathlib import Path

from qifproof.spotting.imports import Import, Modules, read
from qifproof.spotting.names import DECORATORS, Reference, names_in

# Modules that import each other can make a name longer at every turn.
_LONGEST_NAME = 16


class Spotter:
    """For one project. It keeps what it has read."""

    def __init__(self, root: Path) -> None:
        self._modules = Modules(root)
        self._names = cache(lambda file: names_in(read(file)))

    def may_declare_lemmas(self, file: Path) -> bool:
        """Whether the code that runs on import refers to a decorator, at any remove."""
        if not self._modules.lead_to_qifproof(file):
            return False
        pending: list[tuple[Path, Reference]] = [(file, each) for each in self._names(file).run]
        seen = set()
        while pending:
            file, reference = pending.pop()
            if (file, reference) in seen:
                continue
            seen.add((file, reference))
            if not isinstance(reference, Import):
                meanings = self._names(file).meanings(reference[:_LONGEST_NAME])
                pending += [(file, meaning) for meaning in meanings]
            elif reference.level or reference.parts[:1] != ("qifproof",):
                pending += self._modules.find(file, reference)
            elif reference.parts[-1] in (*DECORATORS, "qifproof"):
                return True
        return False
