"""The files that a reader may save: evidence, Coq's sources and lemma files."""

import gzip
import json
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from urllib.parse import quote

Files = Iterator[tuple[str, str | bytes]]

# In characters. Where the texts together are longer, they are compressed.
_MOST_IN_ALL = 5_000_000


class Downloads:
    """Each text is known by its path in the site, without the ".gz" that it may get there."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self.are_packed = sum(map(len, texts.values())) > _MOST_IN_ALL

    def files(self) -> Files:
        for name, text in self._texts.items():
            if self.are_packed:
                yield self._path(name), packed(text)
            else:
                yield from downloadable(name, text)

    def _path(self, name: str) -> str:
        return f"{name}.gz" if self.are_packed else name

    def address(self, name: str) -> str:
        return quote(self._path(name))

    def saved_as(self, name: str) -> str:
        return PurePosixPath(self._path(name)).name

    def unpacking(self, pattern: str) -> list[str]:
        """The command that gives the files which the shell's pattern names, if one is needed."""
        return [f"gunzip -kf {pattern}.gz"] if self.are_packed else []


def packed(text: str) -> bytes:
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def downloadable(name: str, content: str, saved_as: str = "") -> Files:
    """With a copy as a script: a page opened as a file can save a text only if a script has it."""
    yield name, content
    arguments = json.dumps([saved_as or PurePosixPath(name).name, content])
    yield f"{name}.js", f"saveFile(...{arguments});\n"
