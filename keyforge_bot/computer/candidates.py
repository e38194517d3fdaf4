"""Which of the options are worth trying, likeliest first."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from keyforge_bot.computer.strengths import is_harmful, strengths
from keyforge_bot.engine import Game, Option, derived
from keyforge_bot.engine.options import NO, YES, Question
from keyforge_bot.engine.state import State

# Past this many fights on offer, each attacker tries only its likeliest few.
_MANY_FIGHTS = 36
_FEW_FIGHTS = 2
_FEW_TRIGGERS = 2


def moves(game: Game, hasty: bool = False) -> list[Option]:
    """The moves of the main step, but for ending the turn."""
    state = game.peek()
    options = _without_twins(state, (o for o in game.options if o.kind != "end_turn"))
    if sides := [option for option in options if option.kind == "prophecy"]:
        likeliest = max(sides, key=lambda side: strengths(state.cards[side.card or 0].text).omen)
        options = [option for option in options if option is likeliest or option not in sides]
    fights = [option for option in options if option.kind == "fight"]
    if len(fights) <= (0 if hasty else _MANY_FIGHTS):
        return options
    kept = [option for option in options if option.kind != "fight"]
    taken: dict[int | None, int] = {}
    promises = {fight: _promise(state, fight) for fight in fights}
    for fight in sorted(fights, key=lambda fight: -promises[fight]):
        if hasty and promises[fight] <= 0 and not _wants_to_fight(state, fight):
            continue
        taken[fight.card] = taken.get(fight.card, 0) + 1
        if taken[fight.card] <= (1 if hasty else _FEW_FIGHTS):
            kept.append(fight)
    return kept


def usable(game: Game, seat: int, house: Option) -> int:
    """How many cards a house would let a player play or use."""
    state = game.peek()
    player = state.players[seat]
    artifacts = [card for card in player.artifacts if "action" in card.text.own]
    ready = [card for card in player.battleline + artifacts if not state.bodies[card].exhausted]
    return sum(house.value in card.houses for card in player.hand + player.archives + ready)


def is_gamble(state: State, move: Option) -> bool:
    card = state.cards.get(move.card or 0)
    return move.kind == "action" and card is not None and strengths(card.text).gambles


def answers(game: Game, seat: int) -> Sequence[Option]:
    """The answers to the open prompt. The opponent is taken to give the first."""
    question, options = game.question, game.options
    assert question is not None
    if len(options) == 1 or question.seat != seat or question.reason == "key":
        return options[:1]
    if question.reason == "order":
        return options if len(options) <= _FEW_TRIGGERS and not game.peek().dying else options[:1]
    state = game.peek()
    if question.reason == "flank":
        return options if _place_matters(state, question) else options[-1:]
    if question.reason == "archives":
        wanted = any(state.house in card.houses for card in state.players[seat].archives)
        return (YES,) if wanted else (NO,)
    if question.reason == "entrench":
        return options
    if options[0].kind != "card":
        return options
    harmful = question.reason == "icon_damage" or is_harmful(question.effect)

    def rank(option: Option) -> int:
        if option.card is None:
            return 1
        card = state.cards[option.card]
        if card not in state.bodies:
            return 0
        return 2 if (state.bodies[card].controller == seat) == harmful else 0

    return sorted(_without_twins(state, options), key=rank)


def _without_twins(state: State, options: Iterable[Option]) -> list[Option]:
    """Of identical cards in one pile, the first stands for all."""
    found: dict[object, Option] = {}
    for option in options:
        card = state.cards.get(option.card or 0)
        if card is None or card in state.bodies:
            found[option] = option
        else:
            likeness = (card.id, card.houses, card.icons, card.owner, state.zone[card])
            found.setdefault((option.kind, likeness), option)
    return list(found.values())


def _place_matters(state: State, question: Question) -> bool:
    line = state.players[question.seat].battleline
    cards = [*line, question.subject] if question.subject else line
    return any(strengths(card.text).positional for card in cards)


def _wants_to_fight(state: State, fight: Option) -> bool:
    card = state.cards[fight.card or 0]
    return state.bodies[card].enraged or "fight" in card.text.own or "before_fight" in card.text.own


def _promise(state: State, fight: Option) -> float:
    attacker, defender = state.cards[fight.card or 0], state.cards[fight.target or 0]
    mine, theirs = derived.power(state, attacker), derived.power(state, defender)
    kills = mine - derived.armor_left(state, defender) >= theirs - state.bodies[defender].damage
    dies = theirs - derived.armor_left(state, attacker) >= mine - state.bodies[attacker].damage
    if derived.keyword(state, defender, "elusive") and not state.bodies[defender].attacked:
        return 0
    return kills * (3 + theirs / 4 + state.bodies[defender].aember) - dies * (2 + mine / 4)
