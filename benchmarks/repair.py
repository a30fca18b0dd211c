"""How often, and how fast, `qifproof repair` mends a bound whose constant was spoiled.

    python benchmarks/repair.py [ID ...]

For each proved lemma of the library, at its first size, the first constant in an inequality of its
conclusion that `mutate` refutes is moved by 1%. That lemma is written to a file and repaired. Both
commands are timed whole, one after the other.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import sympy

from qifproof.lemmas.lemma import Claim
from qifproof.lemmas.loading import select
from qifproof.lemmas.tracing import trace
from qifproof.logic.expressions import Expression, parts_first
from qifproof.notation.python import Python
from qifproof.repairs.source import LemmaFile
from qifproof.verification.mutation.changes import Rewrite, roles
from qifproof.verification.mutation.drafts import Draft
from qifproof.verification.mutation.sharpening import changes
from qifproof.verification.runner import Options, verify_claims


def spoiled(claim: Claim) -> Iterator[tuple[Draft, list[Expression]]]:
    """Each refuted variant, with the constant and the side that it had before."""
    traced = trace(claim)
    last = len(traced.entries) - 1
    claimed = [c for c, role in roles(Draft(traced).conclusion, 1).items() if role > 0]
    bounds = [c for c in claimed if c.op not in ("eq", "ne") and c.degree]
    for change in changes(traced):
        if isinstance(change, Rewrite) and (change.kind, change.entry) == ("constant", last):
            lost = set(parts_first(change.before)) - set(parts_first(change.after))
            constants = [part for part in lost if part.op == "const"]
            sides = [
                side for bound in bounds if bound in lost for side in bound.args if side in lost
            ]
            draft = Draft(traced, (change,))
            if sides and constants:
                [result] = verify_claims([draft.claim("spoiled")], Options(5, claim_timeout=20))
                if result.verdict == "refuted":
                    yield draft, constants + sides


def timed(*arguments: str) -> tuple[float, str]:
    started = time.monotonic()
    run = subprocess.run(["qifproof", *arguments], capture_output=True, text=True, check=False)
    if run.returncode > 1:
        sys.exit(run.stderr)
    return time.monotonic() - started, run.stdout


def is_the_same(claim: Claim, bound: str, before: list[Expression]) -> bool:
    names = {name: sympy.Symbol(name, positive=True) for name in (*claim.domains, *claim.sizes)}
    names |= {"maximum": sympy.Max, "minimum": sympy.Min}
    for original in (part for part in before if not part.free):
        python = Python(trace(claim), defined=True, plain=True)
        text = python(original)
        simple = not python.lines and python.imports <= {"log", "sqrt"} and "[" not in text
        if simple and sympy.simplify(sympy.sympify(f"({text}) - ({bound})", names)) == 0:
            return True
    return False


def main(ids: list[str]) -> None:
    firsts = {claim.name: claim for claim in reversed(select(ids)) if claim.expect == "proved"}
    ratios, repaired, restored = [], 0, 0
    with tempfile.TemporaryDirectory() as folder:
        for claim in reversed(firsts.values()):
            draft, before = next(spoiled(claim), (None, []))
            if draft is None:
                continue
            file, path = LemmaFile("A spoiled claim."), Path(folder, "spoiled.py")
            name = file.add(draft, "spoiled", claim.id)
            path.write_text(file.text(), encoding="utf-8")
            base, _ = timed("verify", claim.id, "--fresh")
            seconds, output = timed("repair", str(path), name, "--json")
            [entry] = json.loads(output)["claims"]
            bounds = [
                r["bound"] for r in entry["repairs"] if r["kind"] == "bound" and r["certified"]
            ]
            same = any(is_the_same(claim, bound, before) for bound in bounds)
            ratios.append(seconds / base)
            repaired, restored = repaired + bool(bounds), restored + same
            outcome = "restored" if same else "another bound" if bounds else "NOT REPAIRED"
            print(
                f"{claim.id:60} {seconds:5.1f} s {ratios[-1]:5.1f}×  {outcome} {bounds}", flush=True
            )
    print(
        f"{repaired} of {len(ratios)} got a certified bound, and {restored} the one that they had. "
        f"Time over `verify --fresh`: median {statistics.median(ratios):.1f}×, "
        f"at most {max(ratios):.1f}×."
    )


if __name__ == "__main__":
    main(sys.argv[1:])
