"""The evidence for a claim with quantifiers: the moves that expand it, and its parts' own.

Its certificate has the moves as "expansion", and a certificate for each of its "parts". With a
"counterexample" and a "step", they prove that the claim fails that step there. Otherwise they prove
the claim, and an "example" in the same form proves that its hypotheses can be met.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from qifproof.checker.certificate import FORMAT, VERSION, rejecting_errors
from qifproof.checker.points import first_failure, read_point
from qifproof.checker.polynomials import Rejected, insist
from qifproof.expansion.derivations import derive
from qifproof.expansion.moves import Move
from qifproof.expansion.sequents import (
    Input,
    Sequent,
    Unfit,
    example_at,
    failure_at,
    has_hypotheses,
    whole_claim,
)
from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.tracing import LemmaError, Trace, trace
from qifproof.provers.encoding import certificate_data, point_data
from qifproof.provers.smt.script import title_lines

_FIRST_VERSION = 8
_PART = "\n(reset)\n; ---- {}\n"


class Expansion:
    """The parts that some moves give, as claims. If it is about a `point`, it may deny a `step`."""

    def __init__(
        self,
        root: Sequent,
        moves: Sequence[Move],
        point: Input | None = None,
        step: int | None = None,
    ) -> None:
        self.derivation, self.moves = derive(root, moves), moves
        self.point, self.step = point, step
        label = "example" if point and step is None else "part"
        numbers, others = count(1), count(1)
        self.claims = [
            part.claim(f"{label}-{next(numbers)}")
            if part.variables or not point
            else part.claim(f"constants-{next(others)}")
            for part in self.derivation.parts
        ]
        try:
            self._traces = list(map(trace, self.claims))
        except LemmaError as error:
            raise Unfit(error.args[1]) from None
        if any(traced.is_quantified for traced in self._traces):
            raise Unfit("a part has a quantifier")

    @cached_property
    def to_verify(self) -> list[Claim]:
        """At a point, a part without variables needs no prover: the checker evaluates it."""
        return [t.claim for t in self._traces if not self.point or t.statement.variables]

    @property
    def constants_hold(self) -> bool:
        closed = (traced for traced in self._traces if traced.claim not in self.to_verify)
        return all(first_failure(traced.statement, ()) is None for traced in closed)

    def data(self, certificates: dict[Claim, Any]) -> dict[str, Any]:
        return {"expansion": self.moves, "parts": list(map(certificates.get, self.claims))}


class Argued(NamedTuple):
    """A claim's expansion, and that of its example if it needs one."""

    main: Expansion
    example: Expansion | None = None

    @property
    def each(self) -> list[Expansion]:
        return [self.main, *filter(None, [self.example])]

    @property
    def to_verify(self) -> list[Claim]:
        return [claim for each in self.each for claim in each.to_verify]

    @property
    def lemmas(self) -> list[Claim]:
        return list({used: None for each in self.each for used in each.derivation.lemmas})

    def certificate(self, traced: Trace, certificates: dict[Claim, Any]) -> dict[str, Any]:
        main, more = self.main, dict[str, Any]()
        if main.point:
            more = {"counterexample": _point_data(main.point), "step": main.step}
        elif self.example and self.example.point:
            more = {"example": _point_data(self.example.point) | self.example.data(certificates)}
        return certificate_data(traced.statement, **more, **main.data(certificates))


def _point_data(point: Input) -> dict[str, Any]:
    return point_data(point.entries) | ({"sizes": list(point.sizes)} if point.sizes else {})


def read(traced: Trace, certificate: Any) -> tuple[Argued, dict[Claim, Any]]:
    """What the certificate argues, and the certificate that it has for each part. Or `Rejected`."""
    try:
        with rejecting_errors():
            return _read(traced, certificate)
    except Unfit as unfit:
        raise Rejected(f"expansion: {unfit}") from None


def _read(traced: Trace, certificate: Any) -> tuple[Argued, dict[Claim, Any]]:
    insist(certificate["format"] == FORMAT, "format: not a qifproof certificate")
    insist(certificate["statement"] == traced.statement.digest, "made for another statement")
    version = certificate["version"]
    known = type(version) is int and _FIRST_VERSION <= version <= VERSION
    insist(known, f"format: unknown version {version!r:.20}; it reads 1 to {VERSION}")
    sources = [certificate]
    if "counterexample" in certificate:
        point, step = _point(traced, certificate["counterexample"]), certificate["step"]
        insist(type(step) is int, "format: the step is no number")
        argued = Argued(
            Expansion(failure_at(traced, point, step), certificate["expansion"], point, step)
        )
    else:
        argued = Argued(Expansion(whole_claim(traced), certificate["expansion"]))
        if has_hypotheses(traced):
            sources.append(data := certificate["example"])
            point = _point(traced, data)
            argued = argued._replace(
                example=Expansion(example_at(traced, point), data["expansion"], point)
            )
    parts: dict[Claim, Any] = {}
    for expansion, source in zip(argued.each, sources, strict=True):
        insist(len(source["parts"]) == len(expansion.claims), "expansion: it has other parts")
        insist(expansion.constants_hold, "expansion: a part about constants is false")
        parts |= zip(expansion.claims, source["parts"], strict=True)
    return argued, parts


def _point(traced: Trace, data: Any) -> Input:
    sizes = tuple(data["sizes"]) if traced.claim.sizes else ()
    right = len(sizes) == len(traced.claim.sizes) and all(type(n) is int and n > 0 for n in sizes)
    insist(right and "root" not in data, "point: it is not rational, or lacks a size")
    return Input(sizes, tuple(read_point(data)))


def joined_script(claim: Claim, scripts: dict[Claim, str | None]) -> str | None:
    """The scripts of the parts, one after the other."""
    if not scripts or not all(scripts.values()):
        return None
    each = (_PART.format(_label(part)) + (text or "") for part, text in scripts.items())
    return "\n".join([*title_lines(claim.id), ""]) + "".join(each)


def script_of(part: Claim, joined: str) -> str:
    _, *pieces = re.split(re.escape(_PART).replace(r"\{\}", "(.*)"), joined)
    return dict(zip(pieces[::2], pieces[1::2], strict=True)).get(_label(part), "")


def _label(part: Claim) -> str:
    return " ".join((part.variant or "").split("-")[-2:])
