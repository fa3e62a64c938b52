"""The `handrank` command: finds the subcommand, and turns every failure into a short message."""

import gc
import signal
import warnings
from importlib import import_module
from typing import Any

import click

from handrank import __version__
from handrank.cli.output import BAD_INPUT, complain
from handrank.cli.process import exit_on_signals, flush_output, guard_streams, settle_output
from handrank.errors import PokerError, RangeWarning

_COMMANDS = [
    "deal",
    "showdown",
    "rank",
    "history",
    "equity",
    "chance",
    "odds",
    "outs",
    "next-card",
    "grid",
    "breakdown",
    "narrow",
    "compare",
    "flops",
    "holds",
    "payback",
    "range",
    "games",
]


class _Commands(click.Group):
    """Loads a command's file only when it is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"handrank.cli.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings(action="default", category=RangeWarning):
                warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
                super().invoke(ctx)
            flush_output()
        except PokerError as error:
            complain(error)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)
        except BrokenPipeError:
            pass  # the reader has simply seen enough
        except OSError as error:
            complain(PokerError(f"cannot write the output: {error.strerror or error}"))
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="handrank %(version)s")
def handrank() -> None:
    """Deal and rank poker hands, say who won and why, and work out the odds.

    \b
    Examples:
      handrank deal --game holdem --players 6
      handrank showdown AhKd AsQd --board Ac9s7h4d2c --explain
      handrank equity AhKh QQ+,AKs --board Qh7h2c
    """


def main() -> None:
    guard_streams()
    exit_on_signals()
    # A block of rows is thousands of short-lived lists, and searching them for cycles would take a third of the time.
    gc.set_threshold(100_000)
    try:
        handrank(prog_name="handrank", windows_expand_args=False)  # in a range, * and % are not for files or variables
    finally:
        settle_output()
