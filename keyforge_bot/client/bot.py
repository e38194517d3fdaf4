"""The Discord client as cogs and letters see it. `app.py` sets it to work."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from keyforge_bot.client.door import Borders
from keyforge_bot.client.downtime import Downtime
from keyforge_bot.client.metrics import Metrics
from keyforge_bot.client.permissions import shut_out
from keyforge_bot.client.rate_limits import refusing_long_waits
from keyforge_bot.client.replies import exchange, language_of_locale
from keyforge_bot.giving_way import going_first
from keyforge_bot.host import Host, Person, Place, Refusal
from keyforge_bot.settings import Settings
from keyforge_bot.wording import Language

log = logging.getLogger(__name__)

CLICK_SECONDS = 1.0  # past this, work is taken to be a slow command and not a click in a queue

# The bot has no voice, and needs none of its libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Bot(commands.Bot):
    def __init__(self, settings: Settings, host: Host, **options: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            http_trace=refusing_long_waits(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            **options,
        )
        self.settings = settings
        self.host = host
        self.metrics = Metrics()
        self.borders = Borders(host)
        self.downtime = Downtime(host)
        self.long_work: set[asyncio.Task[Any]] = set()  # handlers that have stepped aside
        self._at_work: dict[asyncio.Future[None], float] = {}  # and since when
        self._disconnected: set[int] = set()
        self._server_locales: dict[int, Language] = {}

    @property
    def online(self) -> bool:
        """Whether clicks can reach us, on every shard."""
        return self.is_ready() and not self.is_closed() and not self._disconnected

    async def on_disconnect(self) -> None:
        self._disconnected.add(0)

    async def on_resumed(self) -> None:
        self._disconnected.discard(0)

    on_connect = on_resumed

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """Mark work that a clean stop waits for, and that long work gives way to."""
        done = asyncio.get_running_loop().create_future()
        self._at_work[done] = done.get_loop().time()
        try:
            with going_first():
                yield
        finally:
            del self._at_work[done]
            done.set_result(None)

    async def finish_work(self, patience: float) -> None:
        if self._at_work:
            await asyncio.wait(self._at_work, timeout=patience)

    async def lull(self, until: float) -> None:
        """Wait for clicks to be answered, but for no slow command, and not past `until`."""
        clock = asyncio.get_running_loop().time
        while self._at_work:
            done, since = next(reversed(self._at_work.items()))
            patience = min(since + CLICK_SECONDS, until) - clock()
            if patience <= 0:
                return
            await asyncio.wait([done], timeout=patience)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        context: dict[str, object] = {"where": event_method}
        if args and isinstance(args[0], discord.Interaction):
            context |= {"user": args[0].user.id, "server": args[0].guild_id}
        log.exception("handler failed", extra=context)

    async def meet(self, interaction: Interaction) -> None:
        """Settle the asker's language, and remember locales for messages sent later."""
        state = exchange(interaction)
        try:
            player = await self.host.players.get(interaction.user.id)
            state.language = player.language or state.language
            state.last_game = player.last_game
            state.pictures = player.pictures
            if interaction.type is not discord.InteractionType.autocomplete:
                state.shut_out = await shut_out(self, interaction.channel)
                await self._note_locales(interaction, player.locale)
        except Refusal as refusal:
            log.warning("locales not stored", extra={"reason": refusal.key})

    async def _note_locales(self, interaction: Interaction, known: str | None) -> None:
        if (known or "en") != (locale := language_of_locale(interaction.locale)):
            await self.host.players.note_locale(interaction.user.id, locale)
        guild_id, locale = interaction.guild_id, language_of_locale(interaction.guild_locale)
        if guild_id and self._server_locales.get(guild_id) != locale:
            await self.host.servers.note_locale(guild_id, locale)
            self._server_locales[guild_id] = locale

    async def server_language(self, guild_id: int | None) -> Language:
        """The language of public messages."""
        return (await self.host.servers.get(guild_id)).speaks if guild_id else "en"


Interaction = discord.Interaction[Bot]


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


def place(interaction: Interaction) -> Place:
    """Where the interaction happened. Refused outside a server."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("bot-server-only")
    parent_id = getattr(interaction.channel, "parent_id", None)
    return Place(interaction.guild_id, interaction.channel_id, parent_id)
