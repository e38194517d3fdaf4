"""Autocomplete: only the moves that are legal now, with twins told apart; and sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from discord import app_commands

from cogs.table.seating import glance
from cogs.table.which_game import game_meant
from keyforge_bot.client import Interaction, language, suggestions
from keyforge_bot.decks.titles import KNOWN_SETS
from keyforge_bot.engine import RAISE_TIDE
from keyforge_bot.host.decks.limits import sets_named
from keyforge_bot.host.forecast import forecasts
from keyforge_bot.views.message import MAX_OPTION_TEXT, MAX_OPTIONS
from keyforge_bot.views.table import choices, naming
from keyforge_bot.views.table.typed_answers import answer_reference
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.wording import say
from keyforge_bot.wording.names import set_name
from keyforge_bot.wording.prompts import option_label

Suggestions = list[app_commands.Choice[str]]
KEEP, ALL, TIDE, REST = "keep", "all", "tide", "rest"
AND = " + "


def matching(typed: str, pairs: Iterable[tuple[str, str]]) -> Suggestions:
    """Those whose name, not the help after it, resembles what is typed so far."""
    return suggestions(
        (label, value)
        for label, value in pairs
        if naming.resembles(typed, label.partition(naming.SEPARATOR)[0])
    )


def cards_that(*kinds: str) -> Callable[[Interaction, str], Any]:
    async def suggest(interaction: Interaction, typed: str) -> Suggestions:
        viewer = await _at_rest(interaction)
        if viewer is None:
            return []
        numbers = dict.fromkeys(option.card for option in viewer.offered(*kinds))
        pairs = [_pair(viewer, number) for number in numbers if number is not None]
        if "reap" in kinds and len(pairs) > 1:
            pairs.insert(0, (say(viewer.lang, "table-reap-rest"), f"#{REST}"))
        if "action" in kinds and RAISE_TIDE in viewer.view.options:
            pairs.append((option_label(RAISE_TIDE, viewer.view, viewer.lang), f"#{TIDE}"))
        return matching(typed, pairs)

    return suggest


async def defenders(interaction: Interaction, typed: str) -> Suggestions:
    viewer = await _at_rest(interaction)
    if viewer is None:
        return []
    attacker = naming.card_for(viewer, interaction.namespace.attacker or "", "fight")
    fights = choices.fights_shown(viewer.view, attacker.number)
    viewer = replace(viewer, forecasts=forecasts(viewer.record.game, viewer.view, fights))
    return matching(
        typed, (_pair(viewer, f.target or 0, choices.outcome(viewer, f)) for f in fights)
    )


async def houses(interaction: Interaction, typed: str) -> Suggestions:
    viewer = await _at_rest(interaction)
    if viewer is None:
        return []
    offered = zip(viewer.offered("house"), choices.houses(viewer), strict=True)
    return matching(typed, ((choice.label, str(option.value)) for option, choice in offered))


async def mulligan(interaction: Interaction, typed: str) -> Suggestions:
    """Each suggestion is the cards named so far, joined by plus signs, and one more."""
    viewer = glance(interaction, await game_meant(interaction))
    prompt = viewer.view.prompt
    if prompt is None or not prompt.reason.startswith("mulligan"):
        return []
    *settled, last = naming.listed(typed)
    whole = [
        (say(viewer.lang, "table-keep-hand"), f"#{KEEP}"),
        (say(viewer.lang, "table-whole-hand"), f"#{ALL}"),
    ]
    taken = [card.number for card in naming.several(viewer, settled)]
    pairs = [
        (
            AND.join(choices.label(viewer, number) for number in (*taken, option.card)),
            # A whole hand has to fit in 100 characters, which leaves no room for the game.
            AND.join(f"#{number}" for number in (*taken, option.card)),
        )
        for option in viewer.offered("card")
        if option.card is not None
        and option.card not in taken
        and naming.resembles(last, choices.label(viewer, option.card))
    ]
    return [*([] if settled else matching(last, whole)), *suggestions(pairs)][:MAX_OPTIONS]


async def answers(interaction: Interaction, typed: str) -> Suggestions:
    viewer = glance(interaction, await game_meant(interaction))
    if not viewer.deciding or viewer.view.prompt is None or "+" in typed:
        return []
    fights = choices.fights_shown(viewer.view)
    viewer = replace(viewer, forecasts=forecasts(viewer.record.game, viewer.view, fights))
    offered = ((choices.answer(viewer, option), option) for option in viewer.view.options)
    return matching(
        typed,
        (
            (naming.SEPARATOR.join(filter(None, [c.label, c.help])), answer_reference(viewer, o))
            for c, o in offered
        ),
    )


async def _at_rest(interaction: Interaction) -> Viewer | None:
    viewer = glance(interaction, await game_meant(interaction))
    return viewer if viewer.deciding and viewer.view.prompt is None else None


def _pair(viewer: Viewer, number: int, about: str = "") -> tuple[str, str]:
    about = about or choices.describe(viewer, viewer.cards[number])
    label = naming.SEPARATOR.join(filter(None, [choices.label(viewer, number), about]))
    return label, naming.reference(viewer, number)


async def suggest_sets(interaction: Interaction, typed: str) -> Suggestions:
    """Each suggestion is the sets named so far, and one more."""
    *settled, last = typed.split(",")
    named = sets_named(",".join(settled)) if settled else ()
    lang = language(interaction)
    every = [] if named else [(say(lang, "deck-all-sets"), "all")]
    others = ((f"{set_name(s, lang)} ({s})", s) for s in KNOWN_SETS if s not in named)
    more = matching(last, [*every, *others])
    pairs = ((", ".join([*named, c.name]), ",".join([*named, c.value])) for c in more)
    return suggestions((label, value) for label, value in pairs if len(value) <= MAX_OPTION_TEXT)
