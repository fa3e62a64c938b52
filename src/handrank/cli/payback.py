import click

from handrank.analysis.payback import payback
from handrank.cli import options
from handrank.cli.output import print_json
from handrank.cli.pay_files import read_pays
from handrank.display.progress import progress_bar


@click.command("payback")
@click.argument("tables", nargs=-1, metavar="NAME|FILE")
@click.option("--pays", multiple=True, metavar="NAME|FILE", help="The pay table, as `holds` takes it.")
@options.as_json
@options.sheet
def command(tables: tuple[str, ...], pays: tuple[str, ...], as_json: bool, sheet: str | None) -> None:
    """What a video poker pay table returns with the best play.

    The table is jacks-9/6, jacks-8/5, double-double-bonus-9/6, deuces-wild, or a file of lines such as "flush: 6",
    or a table as a machine prints it. The output can be saved and edited as such a file.

    \b
    Examples:
      handrank payback jacks-9/6
      handrank payback my-machine.txt --json
    """
    if len(given := tables + pays) != 1:
        raise click.UsageError("give one pay table: a name such as jacks-9/6, or a file")
    table = read_pays(given[0], sheet)
    with progress_bar("Payback") as progress:
        returned = payback(table, progress=progress)
    if as_json:
        print_json({"name": table.name, "game": str(table.game), "pays": table.pays, "payback": returned})
    else:
        click.echo(f"{table}\n# Payback with the best play: {returned:.4%}")
