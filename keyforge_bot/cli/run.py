"""`keyforge-bot run`: the bot on Discord, or on the local table if there is no token."""

from __future__ import annotations

import sys

import typer

from keyforge_bot.cli._settings import settings_or_exit


def register(app: typer.Typer) -> None:
    app.command()(run)


def run() -> None:
    """Run the bot. Without DISCORD_TOKEN, open the local table instead."""
    import asyncio

    from bot import create_bot
    from keyforge_bot.service.logs import set_up_logs
    from keyforge_bot.service.process import CannotRunError, serve
    from keyforge_bot.storage.database import StorageError

    settings = settings_or_exit()
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        from keyforge_bot.local import run_local_table

        print("DISCORD_TOKEN is not set, so the bot opens the local table instead.", flush=True)
        run_local_table(create_bot, settings)
        return
    set_up_logs(settings)
    try:
        asyncio.run(serve(create_bot(settings), token))
    except (CannotRunError, StorageError) as error:
        sys.exit(str(error))
