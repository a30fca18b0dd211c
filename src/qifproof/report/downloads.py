"""The files that a reader may save: evidence, Coq's sources and lemma files."""

import gzip
import json
import shlex
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from urllib.parse import quote

Files = Iterator[tuple[str, str | bytes]]

# In characters. Where the files pass the first size together, each past the second is compressed.
_MOST_IN_ALL, _MOST_PLAIN = 5_000_000, 2_000


class Downloads:
    """Each text is known by its path in the site, without the ".gz" that it may get there."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        are_many = sum(map(len, texts.values())) > _MOST_IN_ALL
        self._packed = {n for n, text in texts.items() if are_many and len(text) > _MOST_PLAIN}

    def files(self) -> Files:
        for name, text in self._texts.items():
            if name in self._packed:
                yield f"{name}.gz", gzip.compress(text.encode(), compresslevel=6, mtime=0)
            else:
                yield from downloadable(name, text)

    def _path(self, name: str) -> str:
        return f"{name}.gz" if name in self._packed else name

    def address(self, name: str) -> str:
        return quote(self._path(name))

    def saved_as(self, name: str) -> str:
        return PurePosixPath(self._path(name)).name

    def unpacking(self, names: Iterable[str]) -> list[str]:
        """The command that unpacks the saved files, if any of them needs it."""
        packed = [self.saved_as(name) for name in names if name in self._packed]
        return [shlex.join(["gunzip", "-kf", *packed])] if packed else []


def downloadable(name: str, content: str, saved_as: str = "") -> Files:
    """With a copy as a script: a page opened as a file can save a text only if a script has it."""
    yield name, content
    arguments = json.dumps([saved_as or PurePosixPath(name).name, content])
    yield f"{name}.js", f"saveFile(...{arguments});\n"
