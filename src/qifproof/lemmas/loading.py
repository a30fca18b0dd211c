"""Finding lemma files and loading their claims. The bundled library loads like any other folder."""

from __future__ import annotations

import difflib
import hashlib
import importlib
import importlib.machinery
import importlib.util
import os
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from qifproof.errors import QifproofError
from qifproof.lemmas.declarations import Declared, declared_in
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.steps import HypothesisNotMet
from qifproof.lemmas.tracing import LemmaError, explain
from qifproof.logic.runs import Location

MODULE_PREFIX = "qifproof_lemmas_"

_versions: dict[Path, bytes] = {}
_locks: dict[Path, threading.RLock] = {}


def is_hidden(path: Path) -> bool:
    """Whether its folder leaves it out, as it does `.git` and `_helpers.py`."""
    return path.name.startswith((".", "_"))


def lemma_files(path: Path) -> list[Path]:
    """The file, or a folder's Python files but for hidden ones and those of environments."""
    return list(_files_under(path, set())) if path.is_dir() else [path]


def _files_under(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Each real file once, however many links lead to it or to its folder."""

    def is_new(path: Path) -> bool:
        known = path.resolve() in seen
        seen.add(path.resolve())
        return not known

    if is_new(folder):
        children = [child for child in sorted(folder.iterdir()) if not is_hidden(child)]
        yield from (c for c in children if c.suffix == ".py" and c.is_file() and is_new(c))
        for child in children:
            if child.is_dir() and not (child / "pyvenv.cfg").exists():
                yield from _files_under(child, seen)


@contextmanager
def _importing_from(folder: Path) -> Iterator[str]:
    """Make the folder a package, so that its files can say `from .other import name`."""
    name = MODULE_PREFIX + hashlib.sha256(bytes(folder)).hexdigest()[:12]
    if name not in sys.modules:
        spec = importlib.machinery.ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = importlib.util.module_from_spec(spec)
    importlib.invalidate_caches()
    # Bytecode would litter the installation, and can outlive an edit made in the same second.
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield name
    finally:
        sys.dont_write_bytecode = writes


def load_module(path: Path) -> ModuleType:
    """Run a lemma file, unless it has run and not changed since."""
    file = path.resolve()
    if file.suffix != ".py":
        raise QifproofError(f"{path} is not a lemma file; those are Python files, ending in .py")
    # Claims load what they cite, each in its own thread. None may see a file that has half run.
    with _locks.setdefault(file, threading.RLock()), _importing_from(file.parent) as package:
        name = f"{package}.{file.stem.replace('.', '/')}"
        try:
            text = file.read_bytes()
            if name not in sys.modules or _versions.get(file, text) != text:
                spec = importlib.util.spec_from_file_location(name, file)
                assert spec is not None
                sys.modules[name] = module = importlib.util.module_from_spec(spec)
                exec(compile(text, str(file), "exec", dont_inherit=True), vars(module))
        except BaseException as error:
            # A file that stopped halfway must not count as loaded.
            sys.modules.pop(name, None)
            if not isinstance(error, Exception | SystemExit | HypothesisNotMet):
                raise
            if (
                isinstance(error, ModuleNotFoundError)
                and (file.parent / f"{error.name}.py").exists()
            ):
                error.msg += (
                    f"; for the file beside this one, write `from .{error.name} import ...`"
                )
            raise explain(error, Location(str(file), 1)) from None
    _versions[file] = text
    return sys.modules[name]


def load(path: Path, kind: type[Declared]) -> list[Declared]:
    """The declarations of one kind in a file or folder, in order."""
    return [item for file in lemma_files(path) for item in declared_in(load_module(file), kind)]


def load_lemmas(path: Path) -> list[Lemma]:
    lemmas = load(path, Lemma)
    if not lemmas:
        raise LemmaError(
            str(path), "no lemma found; put @lemma(x=reals(0, 1)) or the like above a function"
        )
    return lemmas


def distinct(claims: Iterable[Claim]) -> list[Claim]:
    """Each claim once. Two claims with one id are an error."""
    by_id: dict[str, Claim] = {}
    for claim in claims:
        if by_id.setdefault(claim.id, claim) is not claim:
            other = by_id[claim.id].location
            raise LemmaError(claim.location, f"{claim.id} is also defined at {other}; rename one")
    return list(by_id.values())


def _claims_in(paths: Iterable[Path]) -> list[Claim]:
    return distinct(c for path in paths for lemma in load_lemmas(path) for c in lemma.claims)


def is_path(target: str) -> bool:
    """Otherwise it is an id, which may be too long for Path.exists."""
    return os.path.exists(target)  # noqa: PTH110


def select(targets: Sequence[str], *, slow: bool = False) -> list[Claim]:
    """The claims that a command line names, by path or id; by default, the bundled library.

    Ids are looked up in the paths beside them, or else in the library. A slow claim is
    selected only by its id, or if `slow`.
    """
    paths = [Path(target) for target in targets if is_path(target)]
    ids = [target for target in targets if not is_path(target)]
    available = _claims_in(paths or [LIBRARY])
    if not ids:
        if chosen := [claim for claim in available if slow or not claim.slow]:
            return chosen
        raise QifproofError("every claim here is marked slow; add --slow")
    return distinct(claim for name in ids for claim in _named(name, available))


def skipped_as_slow(targets: Sequence[str], selected: Sequence[Claim]) -> list[Claim]:
    """The claims that `select` left out of these, since they are marked slow."""
    return [claim for claim in select(targets, slow=True) if claim not in selected]


def _named(name: str, available: Sequence[Claim]) -> list[Claim]:
    if found := [claim for claim in available if name in (claim.id, claim.name)]:
        return found
    if name.endswith(".py") or Path(name).name != name:
        raise QifproofError(f"{name}: no such file or folder")
    close = difflib.get_close_matches(name, {claim.name for claim in available})
    hint = f"did you mean {' or '.join(close)}?" if close else "`qifproof list` shows the ids"
    raise QifproofError(f"no file, folder or claim is called {name}; {hint}")


def bundled(name: str) -> Lemma:
    """The lemma of this name in the bundled library, to `use` or `verify`."""
    lemmas = load_lemmas(LIBRARY)
    claims = _named(name, [claim for lemma in lemmas for claim in lemma.claims])
    return Lemma(claims[0].definition, tuple(claims))
