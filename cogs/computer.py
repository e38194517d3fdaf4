"""/practice and /hint."""

from __future__ import annotations

from typing import Literal

from discord import app_commands
from discord.ext import commands

from cogs.coach.at_the_table import give_puzzle_hint
from cogs.deck import suggest_decks
from cogs.table.seating import check_permissions, seat_in, show_panel, view_of
from cogs.table.which_game import game_meant
from keyforge_bot.client import Bot, Interaction, handles, language, person, place, redraw
from keyforge_bot.client.threads import takes_threads
from keyforge_bot.decks import Deck
from keyforge_bot.host import Entrant, GameRecord, Terms
from keyforge_bot.views.computer import game_begun, hint_message
from keyforge_bot.views.learn.help import PRACTICE
from keyforge_bot.views.table.routes import HINT
from keyforge_bot.wording import Language, say

Level = Literal["easy", "normal", "hard", "master"]
DeckName = app_commands.Range[str, 1, 300]


class Practice(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(deck=suggest_decks, computer_deck=suggest_decks)
    async def practice(
        self,
        interaction: Interaction,
        level: Level = "normal",
        deck: DeckName | None = None,
        computer_deck: DeckName | None = None,
    ) -> None:
        await _practise(interaction, level, deck, computer_deck)

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        await _give_hint(interaction, await game_meant(interaction, then=HINT.id))


@handles(PRACTICE)
async def first_practice(interaction: Interaction) -> None:
    """The button is shown to newcomers."""
    await _practise(interaction, "easy", None, None)


@handles(HINT)
async def press_hint(interaction: Interaction, game_id: int) -> None:
    await _give_hint(interaction, await interaction.client.host.games.get(game_id))


async def play_computer(
    interaction: Interaction, terms: Terms, level: Level, deck: Deck | None, theirs: str | None
) -> None:
    """Starts the game, and answers the interaction."""
    bot, here, lang = interaction.client, place(interaction), language(interaction)
    user, decks = person(interaction.user), bot.host.decks
    its_deck = await decks.resolve(user.id, theirs, terms, lang) if theirs else None
    spoken = await bot.server_language(here.guild_id)
    rival = computer_entrant(interaction, level, spoken)._replace(deck=its_deck)
    record = await bot.host.computer.start_game(here, Entrant(*user, deck), rival, terms)
    notice = say(lang, "computer-manual-cards") if its_deck and its_deck.manual_cards else ""
    in_thread = terms.thread and takes_threads(interaction)
    if in_thread or not record.waits_for(user.id):
        where = "thread" if in_thread else "channel"
        text = say(lang, f"computer-begun.{where}", level=say(lang, f"computer-level.{level}"))
        await redraw(interaction, game_begun(record, f"{text}\n{notice}".strip(), lang))
    else:
        await show_panel(interaction, record, notice)


def computer_entrant(interaction: Interaction, level: str, lang: Language) -> Entrant:
    name = say(lang, "computer-name", level=say(lang, f"computer-level.{level}"))
    return Entrant(interaction.application_id, name, computer=level)


async def _practise(
    interaction: Interaction, level: Level, mine: str | None, theirs: str | None
) -> None:
    host, user_id = interaction.client.host, interaction.user.id
    check_permissions(interaction)
    terms, decks = await host.servers.terms(place(interaction).guild_id), host.decks
    if mine:
        deck = await decks.resolve(user_id, mine, lang=language(interaction))
    else:
        deck = await decks.default(user_id)
    await play_computer(interaction, terms, level, deck, theirs)


async def _give_hint(interaction: Interaction, record: GameRecord) -> None:
    if record.is_puzzle:
        await give_puzzle_hint(interaction, record)
        return
    advice = await interaction.client.host.computer.hint(record, interaction.user.id)
    view = view_of(record, seat_in(record, interaction))
    await redraw(interaction, hint_message(record, view, advice, language(interaction)))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Practice())
