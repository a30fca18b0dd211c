"""The command line. Each command is the `command` of its own module, which is imported lazily."""

import difflib
import io
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from qifproof.endings import cut_short, was_stopped
from qifproof.errors import QifproofError


class _WrongCall(click.ClickException):
    exit_code = 2


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """Left to themselves, click and Python end most accidents with 1, which here is a verdict."""
    try:
        yield
    except BaseException as error:
        if not was_stopped(error):
            if isinstance(error, click.ClickException | click.exceptions.Exit | SystemExit):
                raise
            if isinstance(error, QifproofError | OSError):
                raise _WrongCall(str(error)) from None
        raise click.exceptions.Exit(cut_short(error)) from None


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Formulas need more than the code page of a Windows pipe, or ASCII, can spell.
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses():
            return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [m.name for m in pkgutil.iter_modules(__path__) if not m.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            close = difflib.get_close_matches(cmd_name, self.list_commands(ctx), n=1)
            if close and not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {close[0]!r}?")
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        # Left to itself, click cuts a long summary short rather than wrap it.
        command.short_help = command.short_help or command.get_short_help_str(limit=200)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="qifproof", prog_name="qifproof")
def main() -> None:
    """Prove or refute lemmas about information flow, privacy and fairness.

    \b
    Examples:
      qifproof verify                check the bundled library
      qifproof new my_lemma          write a lemma file to start from
      qifproof verify my_lemma.py    prove or refute it
    """
