"""`qifproof region`: which pairs of reverse and direct flow the joints of a shape attain."""

import json
import re
import shlex
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import click

from qifproof.cli._output import FILE, check_target
from qifproof.errors import QifproofError
from qifproof.files import check_figure, check_replaceable, write_sealed


def _shape(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,99})\s*[xX×]\s*(\d{1,99})\s*", text):
        return int(match[1]), int(match[2])
    raise QifproofError(f"--shape is groups x outcomes, as in 3x2, not {text!r:.40}")


def _alpha(text: str) -> Fraction:
    # Fraction() alone would spend minutes on 1e999999999.
    if len(text) <= 200 and not re.search(r"[eE][-+]?[\d_]{4}", text):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(text.replace(" / ", "/"))
    raise QifproofError(f"--at is a number of up to 200 digits, like 1.5 or 3/2, not {text!r:.40}")


def _status(lemma: str | None, output: Path | None) -> str:
    if lemma:
        return f"Status: proved, by {lemma} in the library."
    verify = f"qifproof verify {shlex.quote(str(output or 'FILE.py'))}"
    return (
        "Status: conjecture. It was computed exactly, but the checker has not seen it.\n"
        f"To prove it, {'' if output else 'add -o FILE.py and '}run: {verify}"
    )


@click.command()
@click.option("--shape", required=True, metavar="NxM", help="N groups, M outcomes; N·M up to 64.")
@click.option("--additive", is_flag=True, help="Additive flows instead of multiplicative ones.")
@click.option("--at", metavar="ALPHA", help="Give the range of direct flow at this reverse flow.")
@click.option("--json", "as_json", is_flag=True, help="Print only JSON.")
@click.option("--plot", type=FILE, help="Draw the region in a .png, .svg or .pdf file.")
@click.option("-o", "--output", type=FILE, help="Write the region as a lemma file.")
def command(
    shape: str,
    additive: bool,
    at: str | None,
    as_json: bool,
    plot: Path | None,
    output: Path | None,
) -> None:
    """Find the feasible region of reverse and direct Bayes flow.

    Prints the boundary as exact formulas, each with a joint that attains it. Unless the
    library proves it, it is a conjecture until `qifproof verify` has proved the file from -o.

    \b
    Examples:
      qifproof region --shape 3x2
      qifproof region --shape 3x3 --additive --plot region.png
      qifproof region --shape 4x3 --at 3/2 --json
      qifproof region --shape 2x3 -o region.py && qifproof verify region.py
    """
    from qifproof.regions import describe
    from qifproof.regions.boundary import find_region
    from qifproof.regions.lemma_file import lemma_file
    from qifproof.regions.status import proved_by

    alpha = None if at is None else _alpha(at)
    check_target("--plot", plot, (".png", ".svg", ".pdf"))
    check_target("-o", output, (".py",))
    if plot:
        check_figure(plot)
    region = find_region(*_shape(shape), additive=additive)
    if as_json:
        result = json.dumps(describe.as_json(region, alpha), indent=2)
    else:
        result = f"{describe.as_text(region, alpha)}\n\n{_status(proved_by(region), output)}"
    # Formatters want two blank lines before the seal.
    text = f"{lemma_file(region)}\n\n".encode() if output else b""
    if output:
        check_replaceable(output, text)
    if plot:
        from qifproof.regions.plot import save_plot

        save_plot(region, plot)
    if output:
        write_sealed(output, text)
    click.echo(result)
    for path in filter(None, (plot, output)):
        click.echo(f"Wrote {path}", err=True)
