import json
import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from dataclasses import asdict
from typing import Any

import click

from handrank.cli import options
from handrank.cli.output import complain, show
from handrank.cli.streaming import end_with
from handrank.display.pictures import pictures
from handrank.display.progress import progress_bar
from handrank.equities.equity import equity
from handrank.equities.many import outcomes
from handrank.errors import PokerError, quoted
from handrank.files.source import open_source
from handrank.files.spots import read_spots
from handrank.files.target import open_target
from handrank.rules.game import Game

_CONNECT_SECONDS = 10


@click.command("equity")
@click.argument("players", nargs=-1)
@options.board
@options.dead
@options.game("holdem")
@click.option("--method", type=click.Choice(["auto", "exact", "sample"], case_sensitive=False), default="auto",
              help="auto is exact where that takes about a second or less.")  # fmt: skip
@click.option("--trials", type=int, metavar="N", help="Stop sampling after this many deals.")
@click.option("--error", type=float, help="Stop sampling at this standard error.  [default: 0.0002]")
@options.seed
@click.option("--threads", type=int, metavar="N", help="[default: all cores]")
@options.as_json
@options.svg
@options.file
@click.option("--dask", metavar="ADDRESS", help="Send the file's spots to the Dask scheduler at this address.")
def command(
    players: tuple[str, ...],
    game: Game,
    as_json: bool,
    svg: str | None,
    path: str | None,
    output: str | None,
    keep_going: bool,
    dask: str | None,
    **settings: Any,
) -> None:
    """How often each hand wins.

    A player is cards, some of their cards, "random", or in two-card games a range. A file has a JSON
    object of the same arguments on each line, and gets one back for each; the options are its defaults.

    \b
    Examples:
      handrank equity AhKh QQ+,AKs --board Qh7h2c
      handrank equity AsAhKsKh random random --game omaha
      handrank equity --file spots.jsonl -o equities.jsonl
    """
    options.check_file_or("PLAYERS", players, path)
    if path is None:
        with progress_bar("Equity") as progress:
            result = equity(players, game=game, progress=progress, **settings)
        show(pictures(result), asdict(result), as_json, svg)
        return
    if svg is not None:
        raise click.UsageError("--svg draws one spot, so it cannot go with --file")

    _stream(path, output, keep_going, dask, settings | {"game": game})


def _stream(path: str, output: str | None, keep_going: bool, dask: str | None, defaults: dict[str, Any]) -> None:
    faults = 0
    with (
        open_source(path) as source,
        _cluster(dask) as executor,
        open_target(output) as out,
        progress_bar("Spots", wanted=not out.isatty()) as progress,
    ):

        def tick(_: float = 0) -> None:
            progress(source.fraction_read())

        spots = read_spots(source, defaults if executor else defaults | {"progress": tick}, defaults["game"].wilds)
        with closing(outcomes(spots, executor)) as found:
            for line, outcome in found:
                if isinstance(outcome, PokerError):
                    fields = {"error": outcome._worded(first_player=1)}
                    if not keep_going:
                        raise outcome._at(str(line))
                    complain(outcome._at(str(line)))
                    faults += 1
                else:
                    fields = asdict(outcome)
                print(json.dumps({"line": line.number} | fields), file=out, flush=output is None)
                tick()
    end_with(faults, "spot")


@contextmanager
def _cluster(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise PokerError("--dask needs Dask; from a clone of handrank, run: pip install '.[dask]'") from None
    if not address.strip():  # Dask would start a cluster of its own
        raise PokerError("--dask needs the address of a scheduler, such as tcp://127.0.0.1:8786")
    for name in "distributed", "tornado", "asyncio":  # their tracebacks say nothing that our error does not
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PokerError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    with client:
        try:
            yield client.get_executor(pure=False)
        except Exception as failure:
            if not hasattr(failure, "__notes__"):  # only the cluster's own failures name a spot
                raise
            raise PokerError(f"the cluster failed or was lost {failure.__notes__[-1]}: {quoted(failure)}") from None
