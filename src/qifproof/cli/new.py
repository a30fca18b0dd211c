"""qifproof new"""

import shlex
from pathlib import Path

import click

from qifproof.cli._output import check_new, lemma_name
from qifproof.files import write_whole

_IMPORTS = ("assume", "bayes_flow", "joints", "lemma")
_TEMPLATE = '''\
from qifproof import {imports}


# For every joint distribution of 2 groups (rows) and 2 outcomes (columns), zeros included:
@lemma(joint=joints(2, 2))
def {name}(joint):
    """With no reverse Bayes flow, direct Bayes flow is at most 3/2."""
    alpha, beta = bayes_flow(joint), bayes_flow(joint.T)
    assume(alpha == 1)
    return 2 * beta <= 3  # Make it < to see a counterexample.
'''


@click.command("new")
@click.argument("name")
def command(name: str) -> None:
    """Write a working lemma file to start from.

    NAME names both the lemma and its file, and may begin with a folder. No file is overwritten.

    \b
    Examples:
      qifproof new my_lemma
      qifproof new proofs/flow_bound.py
    """
    function = lemma_name(name, _IMPORTS)
    path = Path(f"{name.removesuffix('.py')}.py")
    check_new(path)
    write_whole(path, _TEMPLATE.format(imports=", ".join(_IMPORTS), name=function).encode())
    click.echo(f"Wrote {path}. Next: qifproof verify {shlex.quote(str(path))}")
