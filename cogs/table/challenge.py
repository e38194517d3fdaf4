"""/challenge, the answers to one, and rematches."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.club.series import show_newest
from cogs.computer import DeckName, Level, play_computer
from cogs.deck import suggest_decks
from cogs.deck_limits import Banned, SasCap, TotalSas, suggest_banned
from cogs.table.seating import check_permissions, show_panel
from cogs.table.suggest import suggest_sets
from keyforge_bot.client import (
    Bot,
    DueLetter,
    Interaction,
    WrittenLetter,
    handles,
    language,
    person,
    picked,
    place,
    redraw,
    tell,
    writes,
)
from keyforge_bot.client.threads import takes_threads
from keyforge_bot.decks import Deck
from keyforge_bot.engine.state import MAX_CHAINS
from keyforge_bot.host import Challenge, Host, Refusal, Terms
from keyforge_bot.host.club.formats import LARGEST_POOL, Format, is_series
from keyforge_bot.host.club.lineups import FRESH
from keyforge_bot.host.decks.fresh import fresh_deck
from keyforge_bot.host.decks.limits import NoRepeats, limits_given
from keyforge_bot.host.paces import Pace, pace_terms
from keyforge_bot.views.message import Message
from keyforge_bot.views.table import routes
from keyforge_bot.views.table.challenge import challenge_message, deck_picker
from keyforge_bot.views.table.notices import open_button
from keyforge_bot.views.table.summary import REMATCHES
from keyforge_bot.wording import say

_FIRST = {"me": 0, "opponent": 1, "random": None}


class Challenges(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.autocomplete(
        deck=suggest_decks, computer_deck=suggest_decks, sets=suggest_sets, banned=suggest_banned
    )
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.Member | None = None,
        deck: app_commands.Range[str, 1, 300] | None = None,
        pace: Pace | None = None,
        sets: app_commands.Range[str, 1, 200] | None = None,
        format: Format = "archon",
        best_of_three: bool = False,
        decks: app_commands.Range[int, 1, LARGEST_POOL] | None = None,
        rated: bool = False,
        handicap: bool = False,
        mulligan: Literal["any", "whole"] | None = None,
        first: Literal["me", "opponent", "random"] = "random",
        my_chains: app_commands.Range[int, 0, MAX_CHAINS] = 0,
        their_chains: app_commands.Range[int, 0, MAX_CHAINS] = 0,
        open_hands: bool = False,
        thread: bool | None = None,
        level: Level | None = None,
        computer_deck: DeckName | None = None,
        banned: Banned | None = None,
        sas_cap: SasCap | None = None,
        total_sas: TotalSas | None = None,
        own_sas: bool = False,
        no_repeats: NoRepeats | None = None,
        archon_powers: bool = False,
    ) -> None:
        host, here = interaction.client.host, place(interaction)
        check_permissions(interaction)
        given: dict[str, Any] = {
            "limits": limits_given(sets, banned, sas_cap, total_sas, no_repeats, own_sas),
            "archon_powers": archon_powers,
            "format": format,
            "best_of_three": best_of_three,
            "decks": decks,
            "rated": rated,
            "handicap": handicap,
            "first": _FIRST[first],
            "chains": (my_chains, their_chains),
            "open_hands": open_hands,
        }
        # What is left out follows the server's settings.
        if pace is not None:
            given |= pace_terms(pace)
        if mulligan is not None:
            given["whole_hand_mulligan"] = mulligan == "whole"
        if thread is not None:
            given["thread"] = thread
        terms = await host.servers.terms(here.guild_id, **given)
        if opponent and opponent.bot and opponent != interaction.client.user:
            raise Refusal("challenge-other-bot")
        brought = await _deck_brought(interaction, deck, terms)
        if (opponent and opponent.bot) or level or computer_deck:
            if opponent and not opponent.bot:
                raise Refusal("computer-options-only")
            await play_computer(interaction, terms, level or "normal", brought, computer_deck)
            return
        invited = person(opponent) if opponent else None
        opening = host.challenges.open(here, person(interaction.user), invited, terms, brought)
        await _offer_decks(interaction, await _posted(host, opening), brought, accepting=False)


@handles(routes.ACCEPT)
async def accept(interaction: Interaction, challenge_id: int) -> None:
    """Someone with decks of their own picks one first; anyone else starts at once."""
    host, user_id = interaction.client.host, interaction.user.id
    challenge, decks = await host.challenges.get(challenge_id), host.decks
    invited = challenge.opponent.id if challenge.opponent else user_id
    may_accept = challenge.status == "open" and invited == user_id != challenge.challenger.id
    picks = may_accept and not is_series(challenge.terms) and challenge.decks[1] is None
    if picks and (own := await decks.choices(user_id, sets=challenge.terms.sets)):
        allowed = await decks.first_allowed(user_id, own, challenge.terms)
        usual = allowed or await decks.get(user_id, own[0].id)
        await _offer_decks(interaction, challenge, usual, accepting=True)
        return
    await _begin(interaction, await host.challenges.accept(challenge_id, person(interaction.user)))


@handles(routes.BRING)
async def bring(interaction: Interaction, challenge_id: int, deck_id: str) -> None:
    host, user = interaction.client.host, person(interaction.user)
    challenge, decks = await host.challenges.get(challenge_id), host.decks
    await decks.ask_sas(user.id, deck_id, challenge.terms)
    limits = challenge.terms.limits
    deck = fresh_deck(limits) if deck_id == FRESH else await decks.get(user.id, deck_id)
    if user.id == challenge.challenger.id:
        challenge = await _posted(host, host.challenges.pick(challenge_id, user.id, deck))
        await _offer_decks(interaction, challenge, deck, accepting=False)
    else:
        await _begin(interaction, await host.challenges.accept(challenge_id, user, deck))


@handles(routes.BRING_MENU)
async def pick_deck(interaction: Interaction, challenge_id: int) -> None:
    await bring(interaction, challenge_id, picked(interaction)[0])


@handles(routes.DECLINE)
async def decline(interaction: Interaction, challenge_id: int) -> None:
    await interaction.client.host.challenges.decline(challenge_id, interaction.user.id)


@handles(routes.CANCEL)
async def cancel(interaction: Interaction, challenge_id: int) -> None:
    await interaction.client.host.challenges.cancel(challenge_id, interaction.user.id)


@handles(routes.REMATCH)
async def rematch(interaction: Interaction, game_id: int, decks: str) -> None:
    host = interaction.client.host
    which = next(kind for kind in REMATCHES if kind == decks)
    challenge = await _posted(host, host.challenges.rematch(game_id, interaction.user.id, which))
    if challenge.status == "open":
        channel = f"<#{challenge.channel_id}>"
        await tell(interaction, say(language(interaction), "challenge-rematch", channel=channel))
    else:
        await _begin(interaction, challenge)


@writes("challenge")
async def card(due: DueLetter) -> WrittenLetter | None:
    challenges = due.bot.host.challenges
    challenge = await challenges.get(due.letter.payload["challenge"])
    if challenge.message_id is None and challenge.status != "open":
        return None

    async def posted(channel_id: int, message_id: int) -> None:
        await challenges.posted(challenge.id, message_id, channel_id)

    message = challenge_message(challenge, due.language)
    return WrittenLetter(message, edit=challenge.message_id, posted=posted)


async def _deck_brought(interaction: Interaction, typed: str | None, terms: Terms) -> Deck | None:
    decks, user_id = interaction.client.host.decks, interaction.user.id
    if typed:
        return await decks.resolve(user_id, typed, terms, language(interaction))
    return None if is_series(terms) else await decks.default(user_id, terms)


async def _posted(host: Host, change: Awaitable[Challenge]) -> Challenge:
    """Makes the change, and owes the channel the challenge's card.

    The card is never the answer to the command: anyone could read the deck in its options.
    """
    async with host.transaction() as tx:
        challenge = await change
        if challenge.status == "open":
            payload, lane = {"challenge": challenge.id}, f"challenge:{challenge.id}"
            await host.outbox.put(
                tx, "challenge", place=challenge.place, payload=payload, lane=lane
            )
    return challenge


async def _offer_decks(
    interaction: Interaction, challenge: Challenge, deck: Deck | None, *, accepting: bool
) -> None:
    lang, decks = language(interaction), interaction.client.host.decks
    if deck is None:
        await redraw(interaction, say(lang, "challenge-posted"))
        return
    own = await decks.choices(interaction.user.id, sets=challenge.terms.sets)
    await redraw(interaction, deck_picker(challenge, deck, own, lang, accepting=accepting))


async def _begin(interaction: Interaction, challenge: Challenge) -> None:
    lang = language(interaction)
    if challenge.game_id is None:
        await show_newest(interaction)
    elif challenge.terms.thread and takes_threads(interaction):
        row = [open_button(challenge.game_id, lang)]
        await redraw(interaction, Message(say(lang, "challenge-begun"), rows=[row]))
    else:
        await show_panel(interaction, challenge.game_id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Challenges())
