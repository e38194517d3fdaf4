"""The warning that the opponent is about to forge."""

from __future__ import annotations

from functools import cache

from keyforge_bot.cards import library
from keyforge_bot.engine.ability import Watch
from keyforge_bot.engine.vocabulary.economy import Gain, MoveAember
from keyforge_bot.engine.vocabulary.players import opponent, you
from keyforge_bot.views.table import cards
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.wording import say
from keyforge_bot.wording.names import listing

_WITHIN_REACH = 3  # Æmber short of a key


def threat(viewer: Viewer) -> list[str]:
    enemy, lang, lines = viewer.opponent, viewer.lang, []
    spare = enemy.funds - enemy.key_cost
    if enemy.check:
        left = enemy.keys_needed - len(enemy.keys)
        lines.append(say(lang, "table-threat", left=left, amount=spare + 1))
    if spare < -_WITHIN_REACH:
        return lines
    paying = {
        cards.named(card.ref, lang): None
        for player in viewer.view.players
        for card in (*player.battleline, *player.artifacts)
        if _pays_at_turn_start((card.copy_of or card.ref).id, own=player is enemy)
    }
    if paying:
        lines.append(say(lang, "table-threat-income", cards=listing(list(paying), lang)))
    return lines


@cache
def _pays_at_turn_start(card_id: str, *, own: bool) -> bool:
    """Whether it can give Æmber as its controller's turn starts, or else as the other's does."""
    definition = library(card_id)
    return any(
        isinstance(ability, Watch)
        and ability.event.kind == "turn_start"
        and ability.event.player != (opponent if own else you)
        and any(isinstance(part, Gain | MoveAember) for part in ability.walk())
        for ability in (definition.text.standing if definition else ())
    )
