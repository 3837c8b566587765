"""The bear-bounce command. Each command imports only what it needs, so all start quickly."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from os.path import isdir
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A level's JSON file.", readable=False)
]


def main() -> None:
    # A terminal that can't show a level's name gets escapes for it, not a crash.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="bear-bounce")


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
def play(file: FileArgument) -> None:
    """Play one level. It reloads whenever the file is saved."""
    from game.ui import launch

    with _plain_errors():
        launch.play(file)


@app.command()
def watch(
    file: FileArgument,
    gif: Annotated[Path | None, typer.Option(metavar="OUT", help="Record it as a GIF.")] = None,
) -> None:
    """Watch the solver win a level."""
    from game.ui import launch

    with _plain_errors():
        launch.watch(file, gif)


@app.command()
def edit(file: FileArgument) -> None:
    """Open a level in the editor. A new name starts a new level."""
    from game.ui import launch

    with _plain_errors():
        launch.edit(file)


@app.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders; by default, the built-in levels.", readable=False),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    no_solve: Annotated[bool, typer.Option("--no-solve", help="Only validate.")] = False,
) -> None:
    """Validate levels, and find out whether they can be won.

    Exits with 0 if all are good, 1 if one is not, and 2 for wrong usage.
    """
    from game import terminal
    from game.level import BUILT_IN, level_files, printable
    from game.solver.report import check_files

    files = []
    for path in paths or [BUILT_IN]:
        found = level_files(path) if isdir(path) else [path]  # noqa: PTH112 (this one never raises)
        if not found:
            raise typer.BadParameter(f"there are no .json levels in {printable(str(path))}")
        files += found
    reports = list(terminal.with_progress(check_files(files, not no_solve), len(files)))
    if as_json:
        print(json.dumps([asdict(report) for report in reports], indent=2))
    else:
        terminal.print_reports(reports)
    raise typer.Exit(1 if any(report.problems for report in reports) else 0)


@app.command()
def schema() -> None:
    """Print the JSON Schema of a level file."""
    from game.level.schema import schema_text

    print(schema_text(), end="")
