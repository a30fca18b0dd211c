"""qifproof new"""

import keyword
import shlex
import unicodedata
from pathlib import Path

import click

from qifproof.errors import QifproofError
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
    function = _function_name(name)
    path = Path(f"{name.removesuffix('.py')}.py")
    if path.exists() or path.is_symlink():
        raise QifproofError(f"{path} exists already; choose another name")
    write_whole(path, _TEMPLATE.format(imports=", ".join(_IMPORTS), name=function).encode())
    click.echo(f"Wrote {path}. Next: qifproof verify {shlex.quote(str(path))}")


def _function_name(name: str) -> str:
    if name.endswith(("/", "\\")):
        raise QifproofError(f"{name} is a folder; add a name, as in {name}my_lemma")
    stem = Path(name).name.removesuffix(".py")
    # Python reads identifiers in this normal form.
    function = unicodedata.normalize("NFKC", stem).replace("-", "_").replace(" ", "_")
    if not function.isidentifier() or function.startswith("_"):
        raise QifproofError(
            f"{stem!r} cannot name a lemma; start with a letter, and use letters, digits and _"
        )
    if keyword.iskeyword(function) or function in (*_IMPORTS, "qifproof"):
        raise QifproofError(f"the name {function} is taken; try my_{function}")
    return function
