"""Writing files without losing any: whole or not at all, and with a seal that shows an edit."""

import hashlib
import io
import re
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

_SEAL = re.compile(r"^[;#] qifproof wrote this as (.*), sha256 ([0-9a-f]{16})\n", re.MULTILINE)


def write_all(files: Mapping[Path, bytes]) -> None:
    """No file is touched until all are on the disk, which may be full."""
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
        for target, draft in drafts.items():
            draft.replace(target)


def write_whole(path: Path, data: bytes) -> None:
    write_all({path: data})


def write_figure(path: Path, figure: Any, dpi: int) -> None:
    """In the format that the name calls for."""
    figure.savefig(picture := io.BytesIO(), format=path.suffix[1:].lower(), dpi=dpi)
    write_whole(path, picture.getvalue())


class Seal(NamedTuple):
    """Whether the text is as it was written, and where."""

    intact: bool
    in_place: bool


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def sealed(text: str, comment: str, name: str) -> str:
    return f"{text}{comment} qifproof wrote this as {name!a}, sha256 {_checksum(text)}\n"


def unsealed(text: str) -> str:
    return _SEAL.sub("", text)


def seal_of(text: str, name: str) -> Seal | None:
    found = _SEAL.search(text)
    return found and Seal(found[2] == _checksum(unsealed(text)), found[1] == ascii(name))
