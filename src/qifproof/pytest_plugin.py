"""Lemmas as pytest tests. Nothing heavy is imported until a lemma runs.

Every project in the environment loads this, so it keeps to what pytest 6.2 and pluggy 0.12 offer.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from qifproof.errors import QifproofError
from qifproof.lemmas.lemma import Claim
from qifproof.pytest_collection import Collection, path_of

if TYPE_CHECKING:
    from qifproof.verification.results import Result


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
        help="The work for one check of one claim, in seconds on an idle machine.",
    )
    group.addoption(
        "--qifproof-claim-timeout",
        type=float,
        metavar="SECONDS",
        help="End all the checks of a claim after this long by the clock.",
    )
    parser.addini(
        "qifproof_files",
        "Patterns of the files whose lemmas are collected, from the root directory.",
        type="args",
        default=["*"],
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "qifproof: a claim, verified by qifproof")
    config.pluginmanager.register(Collection(config, _items), "qifproof-collection")


def _items(parent: pytest.Collector, claims: Iterable[Claim]) -> Iterator[ClaimItem]:
    for claim in claims:
        item = ClaimItem.from_parent(parent, name=claim.id, claim=claim)
        item.add_marker("qifproof")
        if claim.slow and not parent.config.getoption("qifproof_slow"):
            item.add_marker(pytest.mark.skip(reason="marked slow; add --qifproof-slow"))
        yield item


class ClaimItem(pytest.Item):
    """Passes if the verdict is the one that the claim expects. It writes no evidence."""

    def __init__(self, *, claim: Claim, **node: Any) -> None:
        super().__init__(**node)
        self.claim = claim

    def runtest(self) -> None:
        from qifproof.verification.limits import DEFAULT_TIMEOUT
        from qifproof.verification.runner import Options, verify_claims

        timeout = self.config.getoption("qifproof_timeout")
        options = Options(
            DEFAULT_TIMEOUT if timeout is None else timeout,
            claim_timeout=self.config.getoption("qifproof_claim_timeout"),
        )
        (result,) = verify_claims([self.claim], options)
        self.user_properties += [("verdict", result.verdict), ("certified", result.certified)]
        if not result.as_expected(strict=self.config.getoption("qifproof_strict")):
            pytest.fail(_failure(result), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, QifproofError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return path_of(self), self.claim.location.line - 1, self.claim.id


def _failure(result: Result) -> str:
    from qifproof.notation.summary import explanation, how_to_repair

    expected = result.claim.expect
    wanted = "certified and through all four checks" if result.verdict == expected else expected
    headline = f"{result.id} is {result.label}, but should be {wanted}"
    return "\n  ".join([headline, *explanation(result), *how_to_repair(result)])


def pytest_unconfigure() -> None:
    if workers := sys.modules.get("qifproof.verification.workers"):
        workers.close()
