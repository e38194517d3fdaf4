"""`keyforge-bot local`: the local table, whether or not a token is set."""

from __future__ import annotations

from typing import Annotated

import typer

from keyforge_bot.cli._settings import settings_or_exit


def register(app: typer.Typer) -> None:
    app.command()(local)


def local(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: any free.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page, if run from a terminal.")] = True,
) -> None:
    """Play in a browser, on a simulated Discord. Needs no token."""
    from bot import create_bot
    from keyforge_bot.local import run_local_table

    run_local_table(create_bot, settings_or_exit(), port, browser)
