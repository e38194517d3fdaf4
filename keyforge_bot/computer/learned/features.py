"""A card as the network reads it: its id, and what is true of it and of cards like it.

So a rare card borrows from its likes, and a card that was never trained on still has a worth.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from keyforge_bot.computer.strengths import IN_PLAY, strengths
from keyforge_bot.engine.ability import Ability, Keyword, Modifier, Own, TextBox, Watch
from keyforge_bot.engine.card import Printed
from keyforge_bot.engine.node import Effect
from keyforge_bot.engine.words import ICONS


@cache
def printed_features(printed: Printed, text: TextBox) -> dict[str, float]:
    offers = strengths(text)
    found = {
        f"id {printed.id}": 1,
        "card": 1,
        f"type {printed.type}": 1,
        "icon aember": printed.aember,
        "power": min(printed.power, 12) / 4,
        "armor": min(printed.armor, 4) / 2,
        "half": printed.other_half is not None,
        "play_aember": offers.aember / 2,
        "play_denial": offers.denial / 2,
        "play_removal": offers.removal,
        "fate": offers.fate,
        "omen": offers.omen,
        "tidal": offers.tidal,
        "haunting": offers.haunting,
        **dict(zip(IN_PLAY, offers.in_play, strict=True)),
        **{word: 1 for ability in text.abilities for word in _words(ability)},
    }
    return {name: float(amount) for name, amount in found.items() if amount}


def added_features(enhancements: tuple[str, ...]) -> list[str]:
    return [f"icon {ICONS.get(icon, 'house')}" for icon in enhancements]


def _words(ability: Ability) -> Iterator[str]:
    if isinstance(ability, Keyword):
        yield f"keyword {ability.name}"
        return
    openings: tuple[str, ...] = (type(ability).__name__,)
    if isinstance(ability, Own):
        openings = ability.on
    elif isinstance(ability, Watch):
        yield f"watches {ability.event.kind}"
    for opening in openings:
        yield f"has {opening}"
        for node in ability.walk():
            if isinstance(node, Modifier):
                yield f"{opening} {node.kind}"
            elif isinstance(node, Effect):
                aim = getattr(node, "target", None) or getattr(node, "who", None)
                manner = getattr(aim, "name", type(aim).__name__)
                yield f"{opening} {type(node).__name__} {manner}"
