"""A seal is a remark inside a file, with the file's name and a checksum of all else in it.

It tells what qifproof wrote and nobody changed from everything else. It travels with the file, and
it has the form of a remark that the file's readers pass over.
"""

import codecs
import hashlib
import re
import zlib
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote

_OPENING = b"qifproof wrote this as "
_WORDS = re.compile(_OPENING + rb"(.*), sha256 ([0-9a-f]{16})")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"\0\0\0\0IEND"


class _Form(NamedTuple):
    """How a format holds a remark, and where in a file it goes."""

    remark: Callable[[bytes], bytes]
    position: Callable[[bytes], int] = len


def _between(opening: bytes, closing: bytes) -> Callable[[bytes], bytes]:
    return lambda words: opening + words + closing


def _png_text(words: bytes) -> bytes:
    kind, text = b"tEXt", b"Comment\0" + words
    return len(text).to_bytes(4) + kind + text + zlib.crc32(kind + text).to_bytes(4)


def _gzip_member(words: bytes) -> bytes:
    """It holds nothing, and has the words as its comment."""
    header, no_data, checksum_and_length = b"\x1f\x8b\x08\x10\0\0\0\0\0\xff", b"\x03\0", bytes(8)
    return header + words + b"\0" + no_data + checksum_and_length


def _after_last_member(json_object: bytes) -> int:
    return len(json_object[: json_object.rindex(b"}")].rstrip())


_HASH, _MARKUP = _Form(_between(b"# ", b"\n")), _Form(_between(b"<!-- ", b" -->\n"))
_BLOCK = _Form(_between(b"/* ", b" */\n"))
_FORMS = {
    "": _HASH,
    ".py": _HASH,
    ".txt": _HASH,
    ".html": _MARKUP,
    ".md": _MARKUP,
    ".svg": _Form(_MARKUP.remark, lambda data: data.rindex(b"</svg>")),
    ".css": _BLOCK,
    ".js": _BLOCK,
    ".smt2": _Form(_between(b"; ", b"\n")),
    ".v": _Form(_between(b"(* ", b" *)\n")),
    ".json": _Form(_between(b',\n"seal":"', b'"'), _after_last_member),
    # A PDF is read from its end, and its offsets all point to what comes before this keyword.
    ".pdf": _Form(_between(b"% ", b"\n"), lambda data: data.rindex(b"startxref")),
    # Unlike a text, it must get no line end first.
    ".gz": _Form(_gzip_member, lambda data: len(data)),
    ".png": _Form(_png_text, lambda data: data.rindex(_PNG_END)),
}


class Seal(NamedTuple):
    """`intact` says that the file is as it was written."""

    intact: bool
    spelled_name: str

    def names(self, name: str) -> bool:
        """A seal has its name percent-encoded, or else as a Python string."""
        return self.spelled_name in (_spelled(name), ascii(name))


def _spelled(name: str) -> str:
    """Nothing in it can end a remark. XML forbids two hyphens in one."""
    return "'" + quote(name, errors="backslashreplace").replace("--", "-%2D") + "'"


def _as_written(data: bytes) -> bytes:
    """Git and editors change line ends and add byte order marks, and that is no edit."""
    if data.startswith(_PNG_SIGNATURE):
        return data
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def sealed(data: bytes, name: str, suffix: str | None = None) -> bytes:
    """In the form that the suffix calls for; by default, that of the name."""
    form = _FORMS[PurePath(name).suffix.lower() if suffix is None else suffix]
    if form.position is len and not data.endswith(b"\n"):
        data += b"\n"
    words = _OPENING + f"{_spelled(name)}, sha256 {_checksum(_as_written(data))}".encode()
    position = form.position(data)
    return data[:position] + form.remark(words) + data[position:]


def _split(data: bytes) -> tuple[bytes, Seal | None]:
    """Only the last such remark is the seal, since a file may quote another."""
    data = _as_written(data)
    if words := _WORDS.match(data, max(data.rfind(_OPENING), 0)):
        for form in _FORMS.values():
            before, remark, after = data.rpartition(form.remark(words[0]))
            if remark:
                intact = words[2].decode() == _checksum(before + after)
                return before + after, Seal(intact, words[1].decode(errors="replace"))
    return data, None


def unsealed(data: bytes) -> bytes:
    """The content, with the line ends that it was written with."""
    return _split(data)[0]


def seal_of(data: bytes) -> Seal | None:
    return _split(data)[1]
