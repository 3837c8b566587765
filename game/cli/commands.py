"""The commands. Each imports only what it needs, so all start quickly."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A level's JSON file.", readable=False)
]


@contextmanager
def _plain_errors() -> Iterator[None]:
    from game.level import LevelError
    from game.ui.launch import NoWindowError

    try:
        yield
    except (LevelError, NoWindowError) as error:
        print(error, file=sys.stderr)
        raise typer.Exit(1) from None


@app.callback(invoke_without_command=True)
def title(context: typer.Context) -> None:
    """Bear Bounce. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from game.ui import launch

        with _plain_errors():
            launch.title()


@app.command()
def play(
    level: Annotated[str, typer.Argument(help="A level's file or code, or a folder or zip.")],
) -> None:
    """Play a level or a pack. A level reloads whenever its file is saved."""
    from game.cli.arguments import entry_to_play
    from game.ui import launch

    with _plain_errors():
        launch.play(entry_to_play(level))


@app.command()
def watch(
    level: Annotated[str, typer.Argument(help="A level's file or code.")],
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Record it as a GIF.")] = None,
) -> None:
    """Watch the solver win a level."""
    from game.cli.arguments import check_gif_path, one_level
    from game.ui import launch

    with _plain_errors():
        if gif:
            check_gif_path(gif)
        launch.watch(one_level(level), gif)


@app.command()
def share(file: FileArgument) -> None:
    """Print a level's code: one line to send to a friend."""
    from game.cli.arguments import one_level
    from game.level import entry_code

    with _plain_errors():
        print(entry_code(one_level(str(file))))


@app.command()
def edit(file: FileArgument) -> None:
    """Open a level in the editor. A new name starts a new level."""
    from game.ui import launch

    with _plain_errors():
        launch.edit(file)


@app.command()
def check(
    levels: Annotated[
        list[str] | None,
        typer.Argument(help="Files, folders, zips or codes; by default, the built-in levels."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    no_solve: Annotated[bool, typer.Option("--no-solve", help="Only validate.")] = False,
) -> None:
    """Validate levels, and find out whether they can be won.

    Exits with 0 if all are good, 1 if one is not, and 2 for wrong usage.
    """
    from game.cli import terminal
    from game.cli.arguments import entries_to_check
    from game.level import BUILT_IN
    from game.solver.report import check_files

    entries = [entry for each in levels or [str(BUILT_IN)] for entry in entries_to_check(each)]
    reports = list(terminal.with_progress(check_files(entries, not no_solve), len(entries)))
    if as_json:
        print(json.dumps([asdict(report) for report in reports], indent=2))
    else:
        terminal.print_reports(reports)
    raise typer.Exit(1 if any(report.problems for report in reports) else 0)


@app.command()
def daily() -> None:
    """Play today's puzzle. It is the same for everyone, and needs no network."""
    from game.ui import launch

    with _plain_errors():
        launch.daily()


@app.command()
def expedition(
    seed: Annotated[str | None, typer.Option(help="Any number or words.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's run.")] = False,
) -> None:
    """Go on with your expedition, or start one. A seed gives a friend the same levels."""
    from game.modes.expedition import todays_seed
    from game.ui import launch

    if daily and seed is not None:
        raise typer.BadParameter("give either --seed or --daily")
    with _plain_errors():
        launch.expedition(todays_seed() if daily else seed)


@app.command()
def generate(
    seed: Annotated[str, typer.Option(help="Any number or words.")],
    shots: Annotated[int | None, typer.Option(min=2, max=6, help="A puzzle: 2 to 6.")] = None,
    depth: Annotated[
        int | None, typer.Option(min=1, help="An expedition's level; 15 is the owl's.")
    ] = None,
) -> None:
    """Print a puzzle with one solution, or an expedition's level. Both are made from a seed."""
    from game.generate.expedition import expedition_level
    from game.generate.puzzles import generate_puzzle
    from game.level.writing import level_text

    if shots and not depth:
        data = generate_puzzle(seed, shots)
    elif depth and not shots:
        data = expedition_level(seed, depth)
    else:
        raise typer.BadParameter("give either --shots or --depth")
    # As bytes, since a level file is UTF-8 whatever the terminal's encoding is.
    typer.echo(level_text(data).encode(), nl=False)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a level file."""
    from game.level.schema import schema_text

    print(schema_text(), end="")
