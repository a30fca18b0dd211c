"""Limits on measures, for a pipeline that should fail past them. Compared exactly."""

import re
from dataclasses import dataclass
from fractions import Fraction

from qifproof.data.figures import Findings
from qifproof.errors import QifproofError

_THRESHOLD = re.compile(r"\s*([\w-]+)\s*=\s*(\d+/0*[1-9]\d*|(?:\d+\.?\d*|\.\d+)(?:e-?\d\d?)?)\s*")


@dataclass(frozen=True)
class Threshold:
    measure: str
    limit: Fraction

    @staticmethod
    def parse(text: str) -> "Threshold":
        if not (match := _THRESHOLD.fullmatch(text)):
            raise QifproofError(f"{text!r} is no threshold; write parity_gap=0.1 or parity_gap=1/3")
        return Threshold(match[1].replace("-", "_"), Fraction(match[2]))

    def is_met(self, findings: Findings) -> bool:
        """The measure is defined, and at most the limit. Data in doubt are refused."""
        if self.measure not in findings.figures:
            raise QifproofError(
                f"{self.measure!r} was not measured (some measures need --label or --given); "
                f"there are {', '.join(findings.figures)}"
            )
        if findings.doubts:
            reasons = "".join(f"\n- {doubt}" for doubt in findings.doubts)
            raise QifproofError(f"--fail-above cannot judge data that may be misread:{reasons}")
        value = findings.figures[self.measure]._number
        return value is not None and bool(value <= self.limit)
