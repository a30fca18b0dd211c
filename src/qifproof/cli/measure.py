"""`qifproof measure`: the flows and fairness gaps of a classifier's predictions in a file."""

import json
from pathlib import Path
from typing import Literal

import click

from qifproof.extras import require_extra
from qifproof.files import check_figure, write_figure


@click.command("measure", short_help="Measure the privacy and fairness of a file of predictions.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--group",
    metavar="COL",
    multiple=True,
    required=True,
    help="The sensitive attribute. Repeat to intersect several.",
)
@click.option("--prediction", metavar="COL", required=True, help="The classifier's decision.")
@click.option(
    "--positive",
    metavar="VALUE",
    help="The positive class.  [default: 1, true or yes, for such predictions]",
)
@click.option("--label", metavar="COL", help="The true label, for equal opportunity and odds.")
@click.option(
    "--positive-label", metavar="VALUE", help="The positive true label, if it is not --positive."
)
@click.option(
    "--given",
    metavar="COL",
    multiple=True,
    help="Strata for conditional parity. Repeat to intersect.",
)
@click.option("--weight", metavar="COL", help="A count or weight for each row.")
@click.option(
    "--missing", metavar="VALUE", multiple=True, help="Text that marks a missing value, such as NA."
)
@click.option(
    "--max-missing",
    metavar="SHARE",
    help="How much of a group may lack a value under --fail-above.  "
    "[default: 0%, or 10% with --missing]",
)
@click.option(
    "--keep",
    metavar="VALUE",
    multiple=True,
    help="A real value that looks like a missing one, a total or a misspelling.",
)
@click.option("--as-classes", is_flag=True, help="Values that look like scores are classes.")
@click.option(
    "--ignore-unnamed", is_flag=True, help="Values past the last named column are only notes."
)
@click.option("--encoding", metavar="NAME", help="For text that is not UTF-8: cp1252, utf-16, ...")
@click.option(
    "--quotes",
    type=click.Choice(["double", "backslash", "none"]),
    help='A quote inside a quoted value is "" (the usual) or \\"; or quotes are plain text.',
)
@click.option(
    "--decimal",
    type=click.Choice([".", ","]),
    help="The weights' decimal mark, where it is in doubt.",
)
@click.option("--bootstrap", metavar="N", default=0, help="Add 95% intervals from N resamples.")
@click.option("--seed", metavar="N", default=0, show_default=True, help="Of the bootstrap.")
@click.option(
    "--resample",
    type=click.Choice(["rows", "counts"]),
    help="With --weight: whether a row is one person, or its weight counts people.",
)
@click.option(
    "--fail-above",
    metavar="MEASURE=LIMIT",
    multiple=True,
    help="Exit with 1 if the measure is above the limit or undefined, and with 2 if the data "
    "may be misread. Repeatable.",
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the classifier in its feasible region (.png, .svg or .pdf).",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with exact values as p/q.")
def command(
    file: Path,
    group: tuple[str, ...],
    prediction: str,
    positive: str | None,
    label: str | None,
    positive_label: str | None,
    given: tuple[str, ...],
    weight: str | None,
    missing: tuple[str, ...],
    max_missing: str | None,
    keep: tuple[str, ...],
    as_classes: bool,
    ignore_unnamed: bool,
    encoding: str | None,
    quotes: Literal["double", "backslash", "none"] | None,
    decimal: str | None,
    bootstrap: int,
    seed: int,
    resample: Literal["rows", "counts"] | None,
    fail_above: tuple[str, ...],
    plot: Path | None,
    as_json: bool,
) -> None:
    """Measure a classifier's information flows, fairness gaps and privacy, exactly.

    FILE is CSV, TSV or Parquet, with a row for each person or, with --weight, for each count.

    \b
    Examples:
      qifproof measure loans.csv --group sex --prediction approved
      qifproof measure loans.csv --group sex --group race --prediction approved \\
          --label repaid --bootstrap 1000 --plot region.png
      qifproof measure loans.parquet --group sex --prediction approved \\
          --fail-above parity_gap=0.1
    """
    require_extra("measure", "duckdb")
    from rich.console import Console

    from qifproof.data.bootstrap import plan
    from qifproof.data.display import show, show_warnings
    from qifproof.data.files import count_file
    from qifproof.data.measurement import measure_table
    from qifproof.data.numerals import decimal_text, exact_text
    from qifproof.data.reading import reading_of
    from qifproof.data.table import build_table
    from qifproof.data.tally import Columns
    from qifproof.data.thresholds import Threshold

    if plot and plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise click.BadParameter("the name must end in .png, .svg or .pdf", param_hint="--plot")
    if plot and not plot.parent.is_dir():
        raise click.BadParameter(f"there is no folder {plot.parent}", param_hint="--plot")
    if plot:
        check_figure(plot)
    thresholds = [Threshold.parse(text) for text in fail_above]
    resampling = plan(bootstrap, seed, resample, weighted=weight is not None)
    columns = Columns(group, prediction, label, given, weight)
    reading = reading_of(
        positive=positive,
        positive_label=positive_label,
        missing=missing,
        keep=keep,
        as_classes=as_classes,
        max_missing=max_missing,
    )
    by_weight = bool(resampling and resample == "rows")
    counts, doubts = count_file(
        file,
        columns,
        reading.missing,
        by_weight=by_weight,
        encoding=encoding,
        decimal=decimal,
        quotes=quotes,
        ignore_unnamed=ignore_unnamed,
    )
    measurement = measure_table(build_table(columns, counts, reading, doubts), resampling)
    met = {threshold: threshold.is_met(measurement) for threshold in thresholds}

    # Drawn first, since printing ends the command if the reader has left, as `head` does.
    if plot:
        write_figure(plot, measurement.plot(), dpi=150)
    checks = [{"measure": t.measure, "limit": exact_text(t.limit), "met": met[t]} for t in met]
    try:
        if as_json:
            click.echo(json.dumps(measurement.to_json() | {"thresholds": checks}, indent=2))
        else:
            show(measurement, Console())
    finally:
        show_warnings(measurement, Console(stderr=True))
    for threshold in (threshold for threshold in met if not met[threshold]):
        figure = measurement.figures[threshold.measure]
        problem = f"undefined: {figure.undefined}"
        if figure.value is not None:
            problem = f"{decimal_text(figure.value)}, above {decimal_text(threshold.limit)}"
        click.echo(f"Failed: {threshold.measure} is {problem}.", err=True)
    if not all(met.values()):
        raise SystemExit(1)
