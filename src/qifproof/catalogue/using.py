"""The Python that uses a lemma."""

import keyword
from pathlib import Path
from typing import NamedTuple

from qifproof.lemmas.laws import as_declared
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import is_bundled
from qifproof.lemmas.loading import load_module


class Usage(NamedTuple):
    """The lines for the top of a file, and the `call` for a lemma that has the same variables."""

    imports: list[str]
    call: str


def usage(claim: Claim) -> Usage | None:
    """An author's own lemma is imported by a file beside its own. None if no import can name it.

    `use` picks a size by the shapes of its arguments. A part of a region has to be named.
    """
    if is_bundled(claim):
        name = claim.name if claim.name.isidentifier() else "theorem"
        imports = ["from qifproof import bundled, use", f'{name} = bundled("{claim.name}")']
    else:
        file = Path(claim.location.file)
        if not (_is_a_name(file.stem) and (name := _name_in(file, claim))):
            return None
        imports = ["from qifproof import use", f"from .{file.stem} import {name}"]
    part = f'["{claim.variant}"]' if claim.part else ""
    arguments = "".join(f", {each}={each}" for each in as_declared(claim.domains))
    return Usage(imports, f"use({name}{part}{arguments})")


def _is_a_name(word: str) -> bool:
    return word.isidentifier() and not keyword.iskeyword(word)


def _name_in(file: Path, claim: Claim) -> str:
    """That of a global of the file which holds the claim's lemma, or nothing."""
    held = vars(load_module(file)).items()
    found = (name for name, value in held if isinstance(value, Lemma) and claim in value.claims)
    return next(filter(_is_a_name, found), "")
