"""A measurement for the terminal. Everything is `Text`, so that no value is read as markup."""

import io
from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from qifproof.data.definitions import DIRECTIONS, FLOWS, FORMS
from qifproof.data.figures import Figure, Findings
from qifproof.data.numerals import decimal_text, exact_text
from qifproof.data.spelling import row_count
from qifproof.data.table import CountTable

_MOST_GROUPS, _MOST_CLASSES, _LONGEST_FRACTION = 40, 8, 28


def _printable(*parts: str) -> str:
    return " & ".join(part if part.isprintable() else repr(part) for part in parts)


def _heading(title: str) -> Text:
    return Text(f"\n{title}", style="bold")


def _grid(*headers: str, numeric: bool = False) -> Table:
    table = Table(box=None, show_header=any(headers), header_style="italic", padding=(0, 0, 0, 2))
    for k, header in enumerate(headers):
        table.add_column(
            Text(header), justify="right" if numeric and k else "left", overflow="fold"
        )
    return table


def _counts(table: CountTable) -> Iterator[RenderableType]:
    columns = table.columns
    weighted = "" if columns.weight is None else f", weighted by {_printable(columns.weight)}"
    used = "" if table.rows_used == table.rows else f"{table.rows_used:,} of "
    title = f"Counts of {_printable(columns.prediction)} ({used}{row_count(table.rows)}{weighted})"
    yield Text(title, style="bold")
    classes = map(_printable, table.classes[:_MOST_CLASSES])
    grid = _grid(_printable(*columns.groups), *classes, "total", numeric=True)
    for group, row in zip(table.groups[:_MOST_GROUPS], table.exact_layers().overall, strict=False):
        amounts = [*row[:_MOST_CLASSES], sum(row, Fraction(0))]
        shown = [exact_text(n) if n.denominator == 1 else decimal_text(n) for n in amounts]
        grid.add_row(*map(Text, (_printable(*group), *shown)))
    yield grid
    if len(table.groups) > _MOST_GROUPS or len(table.classes) > _MOST_CLASSES:
        yield Text(
            f"  Part of a {len(table.groups)}×{len(table.classes)} table; --json has it all."
        )
    if table.positive is not None:
        truth = "" if table.positive_label is None else f"; true label {table.positive_label!r}"
        yield Text(f"  Positive: prediction {table.positive!r}{truth}.")


def _value(figure: Figure) -> Text:
    if figure.value is None or figure.exact is None:
        return Text("undefined", style="yellow")
    text = Text("infinite" if figure.exact == "inf" else decimal_text(figure.value))
    if not figure.exact.startswith(("inf", "≈")) and len(figure.exact) <= _LONGEST_FRACTION:
        text.append(f" = {figure.exact}", style="dim")
    if figure.interval:
        text.append(f"\n[{figure.interval.low:.4f}, {figure.interval.high:.4f}]")
    return text


def _flows(findings: Findings) -> Iterator[RenderableType]:
    yield _heading("Flows (reverse: prediction reveals group; direct: group sways prediction)")
    grid = _grid("", *(f"{concern} ({direction})" for direction, concern in DIRECTIONS.items()))
    for name in (f"{kind}_{form}" for kind in FLOWS for form in FORMS):
        grid.add_row(name, *(_value(findings.figures[f"{way}_{name}"]) for way in DIRECTIONS))
    yield grid


def _others(findings: Findings, concern: str) -> Iterator[RenderableType]:
    yield _heading(concern.capitalize())
    grid = _grid("", "")
    for name, figure in findings.figures.items():
        if figure.concern == concern and not name.startswith(tuple(DIRECTIONS)):
            note = Text(f"\n{figure.undefined or figure.convention}", style="dim")
            grid.add_row(name, _value(figure) + note)
    yield grid


def _implications(findings: Findings) -> Iterator[RenderableType]:
    yield _heading("What the lemmas imply")
    if not findings.implications:
        yield Text("  Nothing, at this shape and these flows.")
    for premise, consequences in groupby(findings.implications, lambda i: i.premise):
        yield Text(f"  {premise}, so")
        for lemma, same in groupby(consequences, lambda i: i.lemma):
            for implied in same:
                bound = f"{implied.measure} {'≤' if implied.relation == '<=' else '='} "
                value = findings[implied.measure]
                assert isinstance(value, Fraction)
                actual = f" (it is {decimal_text(value)})" if implied.relation == "<=" else ""
                yield Text(f"    {bound}{decimal_text(implied.bound)}{actual}")
            yield Text(f"      by {lemma}", style="dim")


def show(findings: Findings, console: Console) -> None:
    parts = [
        *_counts(findings._table),
        *_flows(findings),
        *_others(findings, "fairness"),
        *_others(findings, "privacy"),
        *_implications(findings),
    ]
    if plan := findings.bootstrap:
        method = f"{plan.resamples:,} resamples of the {plan.resample}, seed {plan.seed}"
        parts.append(Text(f"\nIn brackets: 95% percentile intervals from {method}."))
    for part in parts:
        console.print(part)


def show_warnings(findings: Findings, console: Console) -> None:
    for warning in findings.warnings:
        console.print(Text.assemble(("\nWarning: ", "bold yellow"), warning), soft_wrap=True)


def as_plain_text(findings: Findings) -> str:
    text = io.StringIO()
    console = Console(file=text, width=100, color_system=None, force_jupyter=False)
    show(findings, console)
    show_warnings(findings, console)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
