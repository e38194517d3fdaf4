"""Loads what is otherwise loaded at first use, so that no player's click waits for it."""

from __future__ import annotations

from keyforge_bot.cards import Side, stage
from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.decks import generate_deck, offered_sets
from keyforge_bot.service.memory import settle_memory
from keyforge_bot.views.pictures import draw_board
from keyforge_bot.wording.card_text import node_text
from keyforge_bot.wording.messages import LANGUAGES
from keyforge_bot.wording.search import find_cards, find_rules


def warm_up() -> None:
    """The cards, both languages, the fonts, the search indexes and each set's pool."""
    view = stage(Side(play=["troll"]), Side()).view(None)
    for lang in LANGUAGES:
        draw_board(view, ("A", "B"), lang)
        node_text(text_boxes()["troll"].abilities[0], lang)
        find_cards("troll", lang=lang)
        find_rules("key", lang=lang)
    for name in offered_sets():
        generate_deck(0, [name])
    settle_memory()
