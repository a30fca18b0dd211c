"""Where a claim's certificate and script are kept: in symbolic/ and smt/, beside its source."""

import gzip
import json
import os
import unicodedata
import zlib
from pathlib import Path
from typing import Any

from qifproof.checker.certificate import FORMAT, MAX_BYTES, parse
from qifproof.checker.polynomials import Rejected
from qifproof.errors import QifproofError
from qifproof.filenames import is_portable, portable_stem
from qifproof.files import is_expendable, unused_name, writing
from qifproof.lemmas.declarations import declared_so_far
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.provers.smt.script import VERSION, has_title, is_script, outline, version_of
from qifproof.seals import seal_of, sealed, unsealed

# Evidence past the first size is compressed. Past the second even so, it is found again on demand.
MAX_PLAIN_BYTES = 16_000
MAX_STORED_BYTES = 200_000
_ROOM_FOR_SEAL = 2_000

SUFFIXES = {"symbolic": ".json", "smt": ".smt2"}
# With no name and no time in it, unlike that of a file that someone packed.
_GZIP_HEADER = gzip.compress(b"", mtime=0)[:8]
_CERTIFICATE_START = f'{{"format":"{FORMAT}",'
_CERTIFICATE_KEYS = {"format", "version", "statement", "example", "proofs", "counterexample"}
_CERTIFICATE_KEYS |= {"expansion", "parts", "step"}


class NotOurs(QifproofError):
    """Someone else's file is where the evidence would go."""


def mirror(path: Path, kind: str) -> Path:
    """The folder with the evidence for a lemma file, or for a folder of them."""
    path = path.resolve()
    inner = path if path.is_dir() else path.with_suffix("")
    if folder := _proofs_around(path):
        return folder.parent / kind / inner.relative_to(folder)
    return path / kind if path.is_dir() else path.parent / kind / inner.name


def _proofs_around(path: Path) -> Path | None:
    folders = (each for each in (path, *path.parents) if each.name == "proofs")
    return next((each for each in folders if (each.parent / "symbolic").is_dir()), None)


def project_folder(file: Path) -> Path:
    """That whose lemma files keep their evidence together with this one's."""
    return _proofs_around(file) or file.parent


def _plain_stem(claim: Claim) -> str:
    return f"{claim.name}.{claim.variant}" if claim.variant else claim.name


def _folded(stem: str) -> str:
    """Some file systems tell neither cases apart, nor two encodings of an accent."""
    return unicodedata.normalize("NFC", stem).casefold()


def _yields_to_a_namesake(claim: Claim) -> bool:
    """Of the claims in a file that would share a place, an identifier in lower case keeps it."""
    stem = _plain_stem(claim)
    if claim.name.isidentifier() and stem == _folded(stem):
        return False
    lemmas = (lemma for each in declared_so_far(Lemma).values() for lemma in each)
    beside = (c for m in lemmas if m.location.file == claim.location.file for c in m.claims)
    return any(c.id != claim.id and _folded(_plain_stem(c)) == _folded(stem) for c in beside)


def file_stem(claim: Claim) -> str:
    """Its name and variant, unless they are no safe name for a file, or would be another's."""
    stem, contested = _plain_stem(claim), _yields_to_a_namesake(claim)
    if is_portable(stem) and not contested:
        return stem
    return stem if _has_evidence_at(claim, stem, contested) else portable_stem(claim.id)


def _has_evidence_at(claim: Claim, stem: str, contested: bool) -> bool:
    """What is stored under the plain name stays in use, if it is inside the claim's folder."""
    place = Path(f"{stem}.json")
    if place.anchor or ".." in place.parts:
        return False
    if _is_file(script := _stored(claim, "smt", stem)):
        return has_title(_start_of(script), claim.id)
    unambiguous = place.name == f"{stem}.json" and not contested
    return unambiguous and _is_file(_stored(claim, "symbolic", stem))


def _is_file(path: Path) -> bool:
    """Unlike Path.is_file, it raises nothing for a name that the system refuses."""
    return os.path.isfile(path)  # noqa: PTH113


def _stored(claim: Claim, kind: str, stem: str) -> Path:
    folder = mirror(Path(claim.location.file), kind)
    plain, compressed = forms(folder / f"{stem}{SUFFIXES[kind]}")
    return compressed if _is_file(compressed) and not os.path.lexists(plain) else plain


def forms(path: Path) -> tuple[Path, Path]:
    name = path.name.removesuffix(".gz")
    return path.with_name(name), path.with_name(f"{name}.gz")


def certificate_path(claim: Claim) -> Path:
    return _stored(claim, "symbolic", file_stem(claim))


def script_path(claim: Claim) -> Path:
    return _stored(claim, "smt", file_stem(claim))


def _unpacked(path: Path) -> bytes:
    """No more than the checker needs to see that a file is too large."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except EOFError:
        return b""  # Whoever reads it rejects it as truncated.
    except (gzip.BadGzipFile, zlib.error):
        return _GZIP_HEADER  # Rejected too, but not blank: someone may have added to it.


def read(path: Path) -> bytes | None:
    """Without its seal, which says nothing about a claim."""
    if not path.is_file():
        return None
    data = _unpacked(path)
    return data if len(data) > MAX_BYTES else unsealed(data)


def read_script(claim: Claim) -> str:
    return (read(script_path(claim)) or b"").decode(errors="replace")


def has_earlier_script(claim: Claim, current: str) -> bool:
    """Whether an earlier version wrote the stored script, for the outcome and steps of `current`.

    Today's code cannot write that text again, so only the seal can show an edit. Version 1 has
    no seal. No verdict rests on this, since a stored script is never run.
    """
    stored = read_script(claim)
    version = version_of(stored)
    if version is None or version >= VERSION or outline(stored) != outline(current):
        return False
    seal = seal_of(_unpacked(script_path(claim)))
    return seal.intact if seal else version == 1


def certificate_text(certificate: Any) -> str:
    return json.dumps(certificate, separators=(",", ":")) + "\n"


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0) if len(data) > MAX_PLAIN_BYTES else data


def fits(text: str) -> bool:
    data = text.encode()
    return len(data) + _ROOM_FOR_SEAL <= MAX_BYTES and len(_packed(data)) <= MAX_STORED_BYTES


def _start_of(path: Path) -> str:
    """The first lines, even of a truncated file. Nothing, if we did not pack it."""
    with path.open("rb") as file:
        data = file.read(4096)
    if path.suffix == ".gz":
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, 4096) * data.startswith(
                _GZIP_HEADER
            )
        except zlib.error:
            return ""
    return data.decode(errors="replace").replace("\r\n", "\n")


def is_ours(path: Path) -> bool:
    """Whether the file starts exactly as our evidence does."""
    if path.is_symlink() or not path.is_file():
        return False
    start = _start_of(path)
    return start.startswith(_CERTIFICATE_START) or is_script(start)


def is_foreign(path: Path) -> bool:
    """An empty file is no one's: a full disk leaves such."""
    empty = path.is_file() and not path.is_symlink() and not path.stat().st_size
    return (path.exists() or path.is_symlink()) and not (empty or is_ours(path))


def _place(path: Path) -> str:
    return f"{path.parent.name}/{forms(path)[0].name}"


def is_sealed_in_place(path: Path) -> bool:
    """Whether it is as it was written, and where: neither an edit nor a copy."""
    seal = seal_of(_unpacked(path))
    return bool(seal and seal.intact and seal.names(_place(path)))


def bare_certificate(path: Path) -> dict[str, Any] | None:
    """One with no seal, if it has our members and our spacing alone. No more can be told of it."""
    data = _unpacked(path)
    if seal_of(data) or not data.startswith(_CERTIFICATE_START.encode()):
        return None
    try:
        found: dict[str, Any] = parse(data)
    except Rejected:
        return None
    as_written = certificate_text(found).encode() == unsealed(data)
    return found if as_written and found.keys() <= _CERTIFICATE_KEYS else None


def _may_have_an_edit(path: Path, text: str) -> bool:
    if not is_ours(path) or is_expendable(_unpacked(path), text.encode()):
        return False
    # A new statement explains why a certificate differs. Otherwise an edit may.
    bare = bare_certificate(path)
    return not bare or f'"statement":"{bare.get("statement")}"' in text


def write(path: Path, text: str) -> list[Path]:
    """Store evidence in the form that its size calls for, in place of our own in either form.

    Returns the new names of the files that may have been edited by hand, and so were moved aside.
    """
    plain, compressed = forms(path)
    whole = sealed(text.encode(), _place(path))
    data = _packed(whole)
    target, other = (plain, compressed) if data == whole else (compressed, plain)
    # The plain form is the one that is read.
    if blocking := next(filter(is_foreign, (plain, target)), None):
        raise NotOurs(not_ours(blocking))
    with writing({target: data}):
        moved = [_set_aside(file) for file in (target, other) if _may_have_an_edit(file, text)]
    if not is_foreign(other):
        other.unlink(missing_ok=True)
    return moved


def not_ours(path: Path) -> str:
    return (
        f"{path} was not written by qifproof, so it stays. Move it, and the evidence can go there."
    )


def _set_aside(path: Path) -> Path:
    return path.rename(unused_name(path.with_name(f"{path.name}.edited")))
