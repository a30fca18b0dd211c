"""Finding the lemmas that `qifproof verify` would, in the files that pytest goes through."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Generator, Iterable
from fnmatch import fnmatch
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from qifproof.errors import QifproofError
from qifproof.lemmas.declarations import declared_in, declared_so_far
from qifproof.lemmas.lemma import Claim, Lemma
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import distinct, is_hidden, load_module
from qifproof.spotting.imports import is_installed, read
from qifproof.spotting.spotter import Spotter

MakeItems = Callable[["pytest.Collector", Iterable[Claim]], Iterable["pytest.Item"]]
Wrapper = Generator[None, Any, None]

# pytest 6 has paths of its own kind, under other names.
_PYTEST_6 = not hasattr(pytest, "version_tuple")


class LemmaFile(pytest.Module):
    """A file that is loaded as `qifproof verify` loads it, unless it is a conftest."""

    # As any file has that is named on the command line.
    has_tests = False

    def _getobj(self) -> ModuleType:
        try:
            return _conftest(path_of(self), self.config) or load_module(path_of(self))
        except QifproofError as error:
            raise self.CollectError(str(error)) from None

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        return super().collect() if self.obj and self.has_tests else []


class Collection:
    """The hooks, and what they have seen in one run."""

    def __init__(self, config: pytest.Config, make_items: MakeItems) -> None:
        self.config, self.make_items = config, make_items
        self.root = Path(config.rootdir) if _PYTEST_6 else config.rootpath  # type: ignore[attr-defined]
        self.spotter = Spotter(self.root)
        # Other modules, such as those for doctests, give no lemmas.
        self.modules: set[pytest.Module] = set()
        self.collected: set[Path] = set()
        self.borrowed: set[Lemma] = set()
        self.items: set[pytest.Item] = set()

    if _PYTEST_6:

        @pytest.hookimpl(hookwrapper=True)
        def pytest_collect_file(self, path: Any, parent: pytest.Collector) -> Wrapper:
            self._add_lemma_file((yield), path, parent)
    else:

        @pytest.hookimpl(hookwrapper=True)
        def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Wrapper:  # type: ignore[misc]
            self._add_lemma_file((yield), file_path, parent)

    def _add_lemma_file(self, outcome: Any, path: Any, parent: pytest.Collector) -> None:
        if outcome.excinfo or not self._is_lemma_file(path, parent.session):
            return
        # pytest's own import of the file would fail at `from ._helpers`, so it needs a reason.
        collectors, has_doctests = outcome.get_result(), b">>>" in read(Path(path))
        others = [
            collector
            for collector in collectors
            if not isinstance(collector, pytest.Module)
            or (has_doctests and collector not in self.modules)
        ]
        file = LemmaFile.from_parent(parent, **{"fspath" if _PYTEST_6 else "path": path})
        file.has_tests = not self.modules.isdisjoint(collectors)
        self.modules.add(file)
        outcome.force_result([*others, file])

    def _is_lemma_file(self, path: Any, session: pytest.Session) -> bool:
        """Whether it is no test module, and yet may have lemmas."""
        file = Path(path)
        if file.suffix != ".py" or not self._is_included(file):
            return False
        if file.name == "conftest.py":
            conftest = _conftest(file, self.config)
            return bool(conftest and declared_in(conftest, Lemma))
        if any(_matches(file, pattern) for pattern in self.config.getini("python_files")):
            return False
        steps = _steps_from_argument(path, session)
        if any(map(is_hidden, [file] if steps is None else steps)) or not read(file):
            return False
        # A link stands for the real file, whose neighbours are the ones that it imports.
        return self.spotter.may_declare_lemmas(file.resolve())

    def _is_included(self, file: Path) -> bool:
        root, patterns = self.root, self.config.getini("qifproof_files")
        name = file.relative_to(root) if file.is_relative_to(root) else file
        return any(fnmatch(name.as_posix(), pattern) for pattern in patterns)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_pycollect_makemodule(self) -> Wrapper:
        outcome = yield
        module = None if outcome.excinfo else outcome.get_result()
        # Before pytest 8, a package is a module too.
        if isinstance(module, pytest.Module) and not isinstance(module, pytest.Package):
            self.modules.add(module)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, obj: object) -> list[pytest.Item] | None:
        """A lemma is no test function, whatever its name."""
        # Not isinstance(), which would wake a lazy proxy.
        return [] if type(obj) is Lemma else None

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_make_collect_report(self, collector: pytest.Module) -> Wrapper:
        """Add what the module declared as it ran, bound to a name or not."""
        outcome = yield
        if outcome.excinfo or collector not in self.modules:
            return
        report, file = outcome.get_result(), path_of(collector)
        self.collected.add(file.resolve())
        if report.passed and self._is_included(file) and (module := _imported_by(collector)):
            lemmas = declared_in(module, Lemma)
            try:
                claims = distinct(claim for lemma in lemmas for claim in lemma.claims)
            except QifproofError as error:
                report.outcome, report.longrepr, report.result = "failed", str(error), []
                return
            if not isinstance(collector, LemmaFile):
                borrowed = [lemma for lemma in _from_helpers(module) if lemma not in lemmas]
                claims += [claim for lemma in borrowed for claim in lemma.claims]
                self.borrowed.update(borrowed)
            report.result[:0] = items = list(self.make_items(collector, claims))
            self.items.update(items)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        """Each claim once, however many links lead to its file."""
        paths: dict[Path, Path] = {}
        items[:] = [
            item
            for item in items
            if item not in self.items
            or paths.setdefault(path_of(item).resolve(), path_of(item)) == path_of(item)
        ]

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        missed = [
            f"\n  {file}: {', '.join(lemma.name for lemma in lemmas)}"
            for file, declared in declared_so_far(Lemma).items()
            if (lemmas := [lemma for lemma in declared if lemma not in self.borrowed])
            and self._is_missed(Path(file), session)
        ]
        if missed:
            warning = pytest.PytestCollectionWarning(
                "qifproof did not collect these lemmas. Name their files on the command line, "
                "or leave them out with the setting qifproof_files." + "".join(missed)
            )
            # Recorded rather than raised, which under `-W error` would end the run.
            message = warnings.WarningMessage(warning, type(warning), "qifproof", 0)
            place = {"when": "collect", "nodeid": "", "location": None}
            self.config.hook.pytest_warning_recorded.call_historic(
                kwargs={"warning_message": message, **place}
            )

    def _is_missed(self, file: Path, session: pytest.Session) -> bool:
        real = file.resolve()
        if real in self.collected or real.is_relative_to(LIBRARY) or is_installed(real):
            return False
        # Whoever names some paths does not expect the lemmas of others, but may of a helper.
        native = type(session.fspath)(file) if _PYTEST_6 else file
        outside = self.config.option.file_or_dir and _steps_from_argument(native, session) is None
        return self._is_included(file) and (is_hidden(file) or not outside)


def path_of(node: Any) -> Path:
    return Path(node.fspath if _PYTEST_6 else node.path)


def _from_helpers(module: ModuleType) -> Iterable[Lemma]:
    """A test module that names a lemma of a `_helper.py` is the only place to run it."""
    named = (value for value in vars(module).values() if type(value) is Lemma)
    return dict.fromkeys(lemma for lemma in named if is_hidden(Path(lemma.location.file)))


def _matches(file: Path, pattern: str) -> bool:
    """As pytest matches `python_files`."""
    if "/" not in pattern:
        return fnmatch(file.name, pattern)
    return fnmatch(file.as_posix(), pattern if Path(pattern).is_absolute() else f"*/{pattern}")


def _steps_from_argument(path: Any, session: pytest.Session) -> list[Path] | None:
    """The file and its folders, up to but without the path that pytest was given, if any."""
    steps = [Path(path), *Path(path).parents]
    given = (n for n, step in enumerate(steps) if session.isinitpath(type(path)(step)))
    return next((steps[:n] for n in given), None)


def _conftest(file: Path, config: pytest.Config) -> ModuleType | None:
    modules = (p for p in config.pluginmanager.get_plugins() if isinstance(p, ModuleType))
    real = file.resolve()
    return next((m for m in modules if Path(vars(m).get("__file__") or "").resolve() == real), None)


def _imported_by(collector: pytest.Module) -> ModuleType | None:
    """Not by `collector.obj`, which would import a module that another plugin has passed over."""
    module = vars(collector).get("_obj")
    return module if isinstance(module, ModuleType) else None
