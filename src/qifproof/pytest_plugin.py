"""Collects lemmas as pytest tests. Nothing heavy is imported until a lemma runs."""

from __future__ import annotations

import ast
import re
import sys
import warnings
from collections.abc import Generator, Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from qifproof.claims.lemma import Claim, Lemma
from qifproof.claims.loading import load, select
from qifproof.claims.tracing import trace
from qifproof.errors import QifproofError

if TYPE_CHECKING:
    from qifproof.verification.results import Result

_DECORATORS = ("lemma", "exact_region")
_HELPER = re.compile(rb"from \.(?: import )?(_\w+)")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("qifproof")
    group.addoption(
        "--qifproof-strict",
        action="store_true",
        help="Want every proof certified, and by all four checks.",
    )
    group.addoption(
        "--qifproof-slow", action="store_true", help="Include the claims that are marked slow."
    )
    group.addoption(
        "--qifproof-timeout",
        type=float,
        metavar="SECONDS",
        help="The time for one check of one claim.",
    )
    parser.addini(
        "qifproof_files",
        "Patterns of the files whose lemmas are collected, from the root directory.",
        type="args",
        default=["*"],
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "qifproof: a claim, verified by qifproof")


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    collectors = yield
    if not _is_lemma_file(file_path, parent.session):
        return collectors
    # pytest would import a file named on its command line, and `from ._helpers` would fail there.
    others = [collector for collector in collectors if not isinstance(collector, pytest.Module)]
    return [*others, LemmaFile.from_parent(parent, path=file_path)]


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Collector, obj: object) -> list[ClaimItem] | None:
    """The lemmas that a test module defines, which pytest has imported itself."""
    # Not isinstance(), which would wake a lazy proxy.
    if type(obj) is not Lemma:
        return None
    origin = Path(obj.location.file).resolve()
    defined_here = origin == collector.path.resolve() or origin.name.startswith("_")
    if not defined_here or not _is_included(collector.path, collector.config):
        return []
    return list(_items(collector, obj.claims))


def _is_included(path: Path, config: pytest.Config) -> bool:
    name = path.relative_to(config.rootpath) if path.is_relative_to(config.rootpath) else path
    return any(fnmatch(name.as_posix(), pattern) for pattern in config.getini("qifproof_files"))


def _is_lemma_file(path: Path, session: pytest.Session) -> bool:
    if path.suffix != ".py" or (path.name[0] in "._" and not session.isinitpath(path)):
        return False
    if any(map(path.match, [*session.config.getini("python_files"), "conftest.py"])):
        return False
    return _is_included(path, session.config) and any(map(_states_a_lemma, _sources(path)))


def _sources(path: Path) -> Iterator[bytes]:
    """The file and the `_helpers.py` that it imports, which may make lemmas for it."""
    yield (source := path.read_bytes())
    helpers = (path.with_name(f"{name.decode()}.py") for name in _HELPER.findall(source))
    yield from (helper.read_bytes() for helper in helpers if helper.is_file())


def _states_a_lemma(source: bytes) -> bool:
    """Whether the file calls a decorator that it takes from qifproof. It is read, not run."""
    if b"qifproof" not in source:
        return False
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        # A broken lemma file must fail the run rather than drop out of it.
        return any(f"{name}(".encode() in source for name in _DECORATORS)
    spellings = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules = [a.asname or a.name for a in node.names if a.name == "qifproof"]
            spellings |= {f"{module}.{name}" for module in modules for name in _DECORATORS}
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("qifproof"):
            spellings |= {a.asname or a.name for a in node.names if a.name in _DECORATORS}
            spellings |= {name for a in node.names if a.name == "*" for name in _DECORATORS}
    return any(isinstance(node, ast.Call) and ast.unparse(node.func) in spellings for node in nodes)


def _items(parent: pytest.Collector, claims: Iterable[Claim]) -> Iterator[ClaimItem]:
    for claim in claims:
        item = ClaimItem.from_parent(parent, name=claim.id, claim=claim)
        item.add_marker("qifproof")
        if claim.slow and not parent.config.getoption("qifproof_slow"):
            item.add_marker(pytest.mark.skip(reason="marked slow; add --qifproof-slow"))
        yield item


class LemmaFile(pytest.File):
    """A file of lemmas, loaded as `qifproof verify` loads it."""

    def collect(self) -> Iterator[ClaimItem]:
        try:
            claims = select([str(self.path)], slow=True) if load(self.path, Lemma) else []
        except QifproofError as error:
            raise self.CollectError(str(error)) from None
        return _items(self, claims)


class ClaimItem(pytest.Item):
    """Passes if the verdict is the one that the claim expects. It writes no evidence."""

    def __init__(self, *, claim: Claim, **node: Any) -> None:
        super().__init__(**node)
        self.claim = claim

    def runtest(self) -> None:
        from qifproof.verification.runner import Options, verify_claims

        timeout = self.config.getoption("qifproof_timeout")
        (result,) = verify_claims([self.claim], Options() if timeout is None else Options(timeout))
        self.user_properties += [("verdict", result.verdict), ("certified", result.certified)]
        if not result.as_expected(strict=self.config.getoption("qifproof_strict")):
            pytest.fail(_failure(result), pytrace=False)
        for (file, line), text in trace(self.claim).remarks:
            warnings.warn_explicit(f"in {result.id}: {text}", pytest.PytestWarning, file, line)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, QifproofError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.claim.location.line - 1, self.claim.id


def _failure(result: Result) -> str:
    from qifproof.verification.summary import explanation

    expected = result.claim.expect
    thorough = (
        "about its variables"
        if result.nothing_to_prove
        else "certified and through all four checks"
    )
    wanted = thorough if result.verdict == expected else expected
    headline = f"{result.id} is {result.label}, but should be {wanted}"
    return "\n  ".join([headline, *explanation(result)])


def pytest_unconfigure() -> None:
    if workers := sys.modules.get("qifproof.verification.workers"):
        workers.close()
