"""qifproof show"""

from __future__ import annotations

from pathlib import Path

import click

from qifproof.cli._verifying import (
    claim_timeout_option,
    running_lemmas,
    timeout_option,
    verify_with_progress,
)
from qifproof.lemmas.library import LIBRARY
from qifproof.lemmas.loading import is_path, load, select
from qifproof.lemmas.observation import Observation


@click.command("show")
@click.argument("targets", nargs=-1, required=True, metavar="[PATH] ID...")
@click.option("--latex", is_flag=True, help="Print LaTeX, for amsmath and amssymb.")
@click.option("--full", is_flag=True, help="Print the side conditions and every step of the proof.")
@timeout_option
@claim_timeout_option
def command(
    targets: tuple[str, ...], latex: bool, full: bool, timeout: float, claim_timeout: float | None
) -> None:
    """Print a claim as mathematics, with its source, verdict and evidence.

    An ID is looked up in the paths beside it, or else in the bundled library. A path alone shows
    all its claims. A claim without stored evidence is verified first; nothing is written.
    A proof is printed in a few lines, each with its reason, and without its routine steps.

    \b
    Examples:
      qifproof show reverse_flow_caps_direct_flow
      qifproof show conjecture_as_printed --latex
      qifproof show my_lemma.py --full
    """
    from qifproof.audit.ledger import observe
    from qifproof.audit.settling import settle
    from qifproof.audit.showing import (
        as_latex,
        as_text,
        claim_account,
        observation_account,
        with_short_paths,
    )
    from qifproof.verification.runner import Options

    options = Options(timeout, claim_timeout=claim_timeout)
    paths = [Path(target) for target in targets if is_path(target)]
    with running_lemmas():
        declared = [item for path in paths or [LIBRARY] for item in load(path, Observation)]
        observations = [item for item in declared if item.id in targets]
        others = [target for target in targets if target not in {item.id for item in observations}]
        claims = [] if observations and len(others) == len(paths) else select(others, slow=True)
        results = settle(claims, verify_with_progress, options, slow=True)
        accounts = [claim_account(result, full=full, brief=latex) for result in results.values()]
        accounts += [observation_account(observe(item)) for item in observations]
    sections = with_short_paths(section for account in accounts for section in account)
    click.echo(as_latex(sections) if latex else as_text(sections))
