"""Where a claim's certificate and script are kept: in symbolic/ and smt/, beside its source."""

import gzip
import json
import zlib
from itertools import count
from pathlib import Path
from typing import Any

from qifproof.checker.certificate import FORMAT, MAX_BYTES
from qifproof.errors import QifproofError
from qifproof.files import Seal, seal_of, sealed, write_whole
from qifproof.lemmas.lemma import Claim
from qifproof.provers.smt.script import title_in

# Evidence past the first size is compressed. Past the second even so, it is found again on demand.
MAX_PLAIN_BYTES = 16_000
MAX_STORED_BYTES = 200_000

SUFFIXES = {"symbolic": ".json", "smt": ".smt2"}
# With no name and no time in it, unlike that of a file that someone packed.
_GZIP_HEADER = gzip.compress(b"", mtime=0)[:8]
_CERTIFICATE_START = f'{{"format":"{FORMAT}",'


class NotOurs(QifproofError):
    """Someone else's file is where the evidence would go."""


def mirror(path: Path, kind: str) -> Path:
    """The folder with the evidence for a lemma file, or for a folder of them."""
    path = path.resolve()
    inner = path if path.is_dir() else path.with_suffix("")
    for folder in (path, *path.parents):
        if folder.name == "proofs" and (folder.parent / "symbolic").is_dir():
            return folder.parent / kind / inner.relative_to(folder)
    return path / kind if path.is_dir() else path.parent / kind / inner.name


def file_stem(claim: Claim) -> str:
    return ".".join(filter(None, (claim.name, claim.variant)))


def _path(claim: Claim, kind: str) -> Path:
    folder = mirror(Path(claim.location.file), kind)
    plain, compressed = forms(folder / f"{file_stem(claim)}{SUFFIXES[kind]}")
    return compressed if compressed.exists() and not plain.exists() else plain


def forms(path: Path) -> tuple[Path, Path]:
    name = path.name.removesuffix(".gz")
    return path.with_name(name), path.with_name(f"{name}.gz")


def certificate_path(claim: Claim) -> Path:
    return _path(claim, "symbolic")


def script_path(claim: Claim) -> Path:
    return _path(claim, "smt")


def read(path: Path, limit: int = MAX_BYTES + 1) -> bytes | None:
    """No more than the checker needs to see that a file is too large."""
    if not path.is_file():
        return None
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            return file.read(limit)
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return b""  # Whoever reads it rejects it as truncated.


def read_text(path: Path) -> str:
    return (read(path) or b"").decode(errors="replace").replace("\r\n", "\n")


def read_script(claim: Claim) -> str:
    return read_text(script_path(claim))


def certificate_text(certificate: Any) -> str:
    return json.dumps(certificate, separators=(",", ":")) + "\n"


def _packed(text: str) -> bytes:
    data = text.encode()
    return gzip.compress(data, mtime=0) if len(data) > MAX_PLAIN_BYTES else data


def fits(text: str) -> bool:
    return len(text) <= MAX_BYTES and len(_packed(text)) <= MAX_STORED_BYTES


def start_of(path: Path) -> str:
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
    start = start_of(path)
    return start.startswith(_CERTIFICATE_START) or title_in(start) is not None


def is_foreign(path: Path) -> bool:
    """An empty file is no one's: a full disk leaves such."""
    empty = path.is_file() and not path.is_symlink() and not path.stat().st_size
    return (path.exists() or path.is_symlink()) and not (empty or is_ours(path))


def _place(path: Path) -> str:
    return f"{path.parent.name}/{forms(path)[0].name}"


def seal(path: Path) -> Seal | None:
    return seal_of(read_text(path), _place(path))


def write(path: Path, text: str) -> list[Path]:
    """Store evidence in the form that its size calls for, in place of our own in either form.

    Returns the new names of scripts that were edited by hand, and so were moved aside.
    """
    text = text if title_in(text) is None else sealed(text, ";", _place(path))
    data, (plain, compressed) = _packed(text), forms(path)
    target, other = (plain, compressed) if data == text.encode() else (compressed, plain)
    # The plain form is the one that is read.
    if blocking := next(filter(is_foreign, (plain, target)), None):
        raise NotOurs(not_ours(blocking))
    edited = [f for f in (target, other) if is_ours(f) and (found := seal(f)) and not found.intact]
    moved = list(map(_set_aside, edited))
    write_whole(target, data)
    if not is_foreign(other):
        other.unlink(missing_ok=True)
    return moved


def not_ours(path: Path) -> str:
    return (
        f"{path} was not written by qifproof, so it stays. Move it, and the evidence can go there."
    )


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.edited{n or ''}") for n in count())
    return path.rename(next(name for name in names if not name.exists()))
