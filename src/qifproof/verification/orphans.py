"""Evidence that belongs to no claim. A file counts only if we can tell that we put it there."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.loading import lemma_files, load
from qifproof.lemmas.tracing import trace
from qifproof.verification import store


class Orphans(NamedTuple):
    """The `doubtful` files start as evidence does, but may be someone's copies."""

    ours: list[Path]
    doubtful: list[Path]


class _Entry(NamedTuple):
    """The evidence that is kept under one name for a lemma file, which may be gone."""

    source: Path
    name: str


def orphans(paths: Sequence[Path]) -> Orphans:
    """For these lemma files and folders."""
    files = {file.resolve() for path in paths for file in lemma_files(path)}
    stored: dict[_Entry, dict[Path, None]] = {}
    for path in {*files, *(path.resolve() for path in paths)}:
        for entry, file in _stored_for(path):
            # A file that was not read, such as `_steps.py`, may still need its evidence.
            if entry.source in files or not entry.source.exists():
                stored.setdefault(entry, {})[file] = None

    def not_of(users: Iterable[Path], entries: Iterable[_Entry]) -> list[_Entry]:
        claimed = _claimed_by(users)
        return [entry for entry in entries if claimed.isdisjoint(stored[entry])]

    unclaimed = not_of(files, stored)
    # A lemma's evidence lies with the file that calls lemma(), which may do so for a neighbour.
    importers = {user for entry in unclaimed for user in _importers(entry.source)}
    found = Orphans([], [])
    for entry in sorted(not_of(importers, unclaimed)):
        alike = sorted(filter(store.is_ours, stored[entry]))
        (found.ours if _is_untouched(alike) else found.doubtful).extend(alike)
    return found


def _stored_for(path: Path) -> Iterator[tuple[_Entry, Path]]:
    for kind, suffix in store.SUFFIXES.items():
        mirror = store.mirror(path, kind)
        # What lies directly in the mirror of a/ is the evidence of a.py.
        for file in mirror.glob(f"{'*/**/' * path.is_dir()}*{suffix}*"):
            source = path / f"{file.parent.relative_to(mirror)}.py" if path.is_dir() else path
            if (plain := store.forms(file)[0]).suffix == suffix:
                yield _Entry(source, plain.stem), file


def _claimed_by(files: Iterable[Path]) -> set[Path]:
    """The places of their evidence, in either form."""
    found = set[Claim]()
    pending = [claim for file in files for lemma in load(file, Lemma) for claim in lemma.claims]
    while pending:
        if (claim := pending.pop()) not in found:
            found.add(claim)
            pending += trace(claim).uses
    paths = (path for c in found for path in (store.certificate_path(c), store.script_path(c)))
    return {form for path in paths for form in store.forms(path)}


def _importers(source: Path) -> Iterator[Path]:
    name = re.escape(source.stem.encode())
    imports = re.compile(rb"from \.(?:%s\b| import [^#]*\b%s\b)" % (name, name))
    neighbours = source.parent.glob("*.py") if source.exists() else ()
    return (file for file in neighbours if file.is_file() and imports.search(file.read_bytes()))


def _is_untouched(files: Sequence[Path]) -> bool:
    """The seal of a script vouches for a certificate that has none."""
    others = [file for file in files if not store.is_sealed_in_place(file)]
    return len(others) < len(files) and all(map(store.bare_certificate, others))
