"""The options with which a command sets deck limits."""

from __future__ import annotations

from discord import app_commands

from keyforge_bot.client import Interaction, language, suggestions
from keyforge_bot.decks.model import MOST_SAS
from keyforge_bot.views.message import MAX_OPTION_TEXT
from keyforge_bot.wording.names import card_name
from keyforge_bot.wording.search import find_cards

Banned = app_commands.Range[str, 1, 1000]
SasCap = app_commands.Range[int, 1, MOST_SAS]
TotalSas = app_commands.Range[int, 1, 10 * MOST_SAS]


async def suggest_banned(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Each suggestion is the cards named so far, and one more. A longer list is typed."""
    *settled, last = (part.strip() for part in typed.split(";"))
    lang = language(interaction)
    found = find_cards(last, lang=lang) if last else []
    lists = ("; ".join([*settled, card_name(card, lang)]) for card in found)
    return suggestions((names, names) for names in lists if len(names) <= MAX_OPTION_TEXT)
