"""Writing files without losing any: whole or not at all, and only where that loses nothing."""

import io
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from qifproof.errors import QifproofError
from qifproof.seals import seal_of, sealed, unsealed

_MATPLOTLIB = b"Matplotlib"
# What differs between two drawings of one figure: an SVG's date and ids, and a PDF's date.
_INCIDENTAL = re.compile(rb'<dc:date>[^<]*|(?<=[#"])\w*[0-9a-f]{10}(?=[")])|/CreationDate \([^)]*')


@contextmanager
def writing(files: Mapping[Path, bytes]) -> Iterator[None]:
    """The body runs once all are on the disk, which may be full. Then they take their places."""
    with ExitStack() as cleanup:
        folders: dict[Path, str] = {}
        drafts: dict[Path, Path] = {}
        for path, data in files.items():
            target = path.resolve()
            try:
                if target.parent not in folders:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    folder = tempfile.TemporaryDirectory(dir=target.parent, prefix=".")
                    folders[target.parent] = cleanup.enter_context(folder)
                drafts[target] = Path(folders[target.parent], target.name)
                drafts[target].write_bytes(data)
            except OSError as error:
                raise OSError(error.errno, error.strerror, str(path)) from None
        yield
        for target, draft in drafts.items():
            draft.replace(target)


def write_whole(path: Path, data: bytes) -> None:
    with writing({path: data}):
        pass


def is_expendable(old: bytes, new: bytes = b"") -> bool:
    """Whether it is blank, or as qifproof wrote it, or the same as the `new` content."""
    seal, content = seal_of(old), unsealed(old)
    return bool(seal and seal.intact) or not content.strip() or content == unsealed(new)


def contents(path: Path) -> bytes:
    """Nothing, if there is no such file."""
    if path.exists() and not path.is_file():
        raise QifproofError(f"{path} is no ordinary file; move it, or choose another name")
    return path.read_bytes() if path.exists() else b""


def refusal(path: Path, instead: str = "choose another name") -> QifproofError:
    if seal_of(contents(path)):
        why = "has been edited since qifproof wrote it"
    else:
        why = "does not have qifproof's seal, so it may be your own or your edit"
    return QifproofError(f"{path} {why}; move or delete it, or {instead}")


def check_replaceable(path: Path, new: bytes = b"") -> None:
    if not is_expendable(contents(path), new):
        raise refusal(path)


def lacks_only_a_seal(path: Path, mark: bytes) -> bool:
    """Whether it has the mark of a file that qifproof wrote before it sealed those of its kind."""
    data = contents(path)
    return mark in data and seal_of(data) is None


def unused_name(path: Path) -> Path:
    """The path itself, or with the first number that makes it new."""
    names = (path.with_name(f"{path.name}{number or ''}") for number in count())
    return next(name for name in names if not os.path.lexists(name))


def write_sealed(
    path: Path, data: bytes, *, suffix: str | None = None, mark: bytes | None = None
) -> Path | None:
    """A file with the `mark` and no seal may have an edit. It is kept, under the name returned."""
    kept = None
    if not is_expendable(contents(path), data):
        if not (mark and lacks_only_a_seal(path, mark)):
            raise refusal(path)
        kept = unused_name(path.with_name(f"{path.name}.old"))
        write_whole(kept, contents(path))
    write_whole(path, sealed(data, path.name, suffix))
    return kept


def check_figure(path: Path) -> None:
    """Before the work. A drawing with no seal may yet turn out to be this very figure."""
    if not lacks_only_a_seal(path, _MATPLOTLIB):
        check_replaceable(path)


def picture(figure: Any, suffix: str, dpi: int) -> bytes:
    figure.savefig(buffer := io.BytesIO(), format=suffix[1:].lower(), dpi=dpi)
    return buffer.getvalue()


def write_figure(path: Path, figure: Any, dpi: int) -> None:
    """In the format that the name calls for."""
    new = picture(figure, path.suffix, dpi)
    if not (lacks_only_a_seal(path, _MATPLOTLIB) and _drawing(contents(path)) == _drawing(new)):
        check_replaceable(path, new)
    write_whole(path, sealed(new, path.name))


def _drawing(data: bytes) -> bytes:
    return _INCIDENTAL.sub(b"", unsealed(data))
