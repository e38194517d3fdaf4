"""How far a series has got: its players' answers, run through its format's steps.

A `Progress` is a value. It knows decks only as (owner's seat, index in that owner's lineup).
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from keyforge_bot.decks.titles import every_house
from keyforge_bot.engine.state import MAX_CHAINS
from keyforge_bot.host.club.formats import rules_of
from keyforge_bot.host.club.steps import Ban, Bid, Bring, Pick, Play, Protect, Step, Swap
from keyforge_bot.host.refusal import Refusal
from keyforge_bot.storage.records import Terms

SEATS = (0, 1)
Stage = Literal["decks", "ban", "house", "protect", "borrow", "pick", "bid", "play", "over"]
T = TypeVar("T")


class Slot(NamedTuple):
    owner: int
    position: int = 0


Answer = Slot | str  # a deck, or a house
Houses = tuple[tuple[str, ...], ...]  # of each deck that one player has brought


class Setup(NamedTuple):
    """What the next game is played with."""

    decks: tuple[Slot, Slot]
    chains: tuple[int, int]
    first: int | None


class Result(NamedTuple):
    winner: int
    decks: tuple[Slot, Slot]


class TopBid(NamedTuple):
    seat: int
    chains: int
    won: bool = False


@dataclass
class Position:
    """What is public: a step changes it only once both players have answered."""

    held: list[list[Slot]]
    number: int = 0  # of the step that waits
    step: Step | None = None  # None: the series is over
    games: int = 0
    benched: list[Slot] = field(default_factory=list)
    protected: list[Slot] = field(default_factory=list)
    named: list[str] = field(default_factory=list)  # each seat's banned house
    picks: list[Slot] = field(default_factory=list)
    contested: Slot | None = None
    bid: TopBid | None = None

    @property
    def decks(self) -> tuple[Slot, Slot]:
        first, second = self.picks or (held[0] for held in self.held)
        return first, second


class Progress(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: str
    best_of_three: bool = False
    decks: int | None = None  # as the terms ask
    ready: tuple[bool, bool] = (False, False)  # whose decks are in
    houses: tuple[Houses, Houses] = ((), ())
    answers: dict[int, tuple[Answer | None, Answer | None]] = {}  # by the number of their step
    bids: dict[int, TopBid] = {}
    results: tuple[Result, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_first_release(cls, stored: Any) -> Any:
        """It kept Triad's bans and picks, and Adaptive's bid, under names of their own."""
        if not isinstance(stored, dict) or "benched" not in stored:
            return stored
        if stored["format"] != "triad":
            return stored | {"bids": {4: stored["bid"]} if stored["bid"] else {}}
        benched, picks = (
            [None if index is None else (seat, index) for seat, index in enumerate(stored[name])]
            for name in ("benched", "picks")
        )
        games = [*(decks for _, decks in stored["results"]), picks]
        answers = {triad_step(game): decks for game, decks in enumerate(games, 1)}
        return stored | {"answers": answers | {triad_step(0): benched[::-1]}}

    @classmethod
    def of(cls, terms: Terms) -> Self:
        return cls(format=terms.format, best_of_three=terms.best_of_three, decks=terms.decks)

    @property
    def wins_needed(self) -> int:
        return rules_of(self.format).wins_needed(self.best_of_three, self.decks)

    @property
    def score(self) -> tuple[int, int]:
        second = sum(result.winner for result in self.results)
        return len(self.results) - second, second

    @property
    def winner(self) -> int | None:
        """By games, or because the opponent alone has no deck left."""
        position = self.position
        if position.step is not None:
            return None
        if self.results:
            return self.results[-1].winner
        return next((seat for seat in SEATS if position.held[seat]), None)

    @property
    def stage(self) -> Stage:
        match self.position.step:
            case Bring():
                return "decks"
            case Ban(what):
                return "house" if what == "house" else "ban"
            case Protect():
                return "protect"
            case Swap():
                return "borrow"
            case Pick():
                return "pick"
            case Bid():
                return "bid"
            case Play():
                return "play"
        return "over"

    @property
    def revealed(self) -> bool:
        """Whether the players may see what each other has brought."""
        return self.stage not in ("decks", "house")

    @property
    def step(self) -> str:
        """Changes whenever the players are asked something new."""
        position = self.position
        detail = position.bid.chains if position.bid else len(position.protected)
        return f"{len(self.results)} {self.stage} {detail}"

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe a decision before the next game can start."""
        position = self.position
        match position.step:
            case Bring():
                return tuple(seat for seat in SEATS if not self.ready[seat])
            case Bid() if position.bid:
                return (1 - position.bid.seat,)
            case Ban() | Protect() | Swap() | Pick():
                return tuple(seat for seat in SEATS if self._answer(position, seat) is None)
        return ()

    @property
    def position(self) -> Position:
        rules = rules_of(self.format)
        position = Position([[Slot(s, i) for i in range(rules.brought(self.decks))] for s in SEATS])
        for position.number, position.step in enumerate(rules.steps()):
            if not self._take_step(position):
                return position
            played = [result.winner for result in self.results[: position.games]]
            if not all(position.held) or self.wins_needed in map(played.count, SEATS):
                break
        position.step = None
        return position

    def options(self, seat: int) -> Sequence[Answer]:
        return self._options(self.position, seat)

    def chosen(self, seat: int) -> Answer | None:
        """That seat's answer to the open question. It is secret."""
        return self.answers.get(self.position.number, (None, None))[seat]

    def setup(self) -> Setup:
        position, chains = self.position, (0, 0)
        if position.bid:
            chains = replaced(chains, position.bid.seat, position.bid.chains)
        return Setup(position.decks, chains, 1 - self.results[-1].winner if self.results else None)

    def with_decks(self, seat: int, houses: Houses | None) -> Self:
        """None until that seat's decks are all in."""
        self._expect("decks")
        ready = replaced(self.ready, seat, houses is not None)
        return self._but(ready=ready, houses=replaced(self.houses, seat, houses or ()))

    def choose(self, seat: int, number: int, answer: Answer) -> Self:
        """Answers the step of that number. The answer can be changed until both are in."""
        position = self.position
        if number != position.number or not (options := self._options(position, seat)):
            raise Refusal("series-moved-on")
        if answer not in options:
            raise Refusal("series-no-such-deck")
        both = replaced(self.answers.get(number, (None, None)), seat, answer)
        return self._but(answers=self.answers | {number: both})

    def raise_to(self, seat: int, chains: int) -> Self:
        standing = self._standing_bid(seat)
        if not standing.chains < chains <= MAX_CHAINS:
            raise Refusal("series-bid-range", least=standing.chains + 1, most=MAX_CHAINS)
        return self._with_bid(TopBid(seat, chains, won=chains == MAX_CHAINS))

    def pass_bid(self, seat: int) -> Self:
        return self._with_bid(self._standing_bid(seat)._replace(won=True))

    def after_game(self, winner: int) -> Self:
        self._expect("play")
        return self._but(results=(*self.results, Result(winner, self.position.decks)))

    def _take_step(self, position: Position) -> bool:
        """False if it waits for the players."""
        match position.step:
            case Bring():
                return all(self.ready)
            case Swap("all"):
                position.held.reverse()
            case Ban() | Protect() | Swap() | Pick():
                answers = [self._answer(position, seat) for seat in SEATS]
                if None in answers:
                    return False
                self._settle(position, answers)
            case Bid(over):
                return self._auction(position, over)
            case Play(retires):
                if position.games == len(self.results):
                    return False
                winner, decks = self.results[position.games]
                retired = {"winner": [winner], "loser": [1 - winner], "both": list(SEATS)}
                for seat in retired[retires] if retires else ():
                    position.held[seat].remove(decks[seat])
                position.games += 1
                position.picks, position.contested, position.bid = [], None, None
        return True

    def _settle(self, position: Position, answers: Sequence[Answer | None]) -> None:
        slots = [answer for answer in answers if isinstance(answer, Slot)]
        match position.step:
            case Ban(what):
                if what == "house":
                    position.named = [str(answer) for answer in answers]
                    slots = [
                        slot
                        for held in position.held
                        for slot in held
                        if set(position.named) & set(self.houses[slot.owner][slot.position])
                    ]
                position.benched += slots
                position.held = [[s for s in held if s not in slots] for held in position.held]
            case Protect():
                position.protected += slots
            case Swap():
                for seat, slot in enumerate(slots):
                    position.held[1 - seat].remove(slot)
                    position.held[seat].append(slot)
            case Pick():
                position.picks = slots

    def _auction(self, position: Position, over: str) -> bool:
        if over == "winner":
            last = self.results[position.games - 1]
            contested = last.decks[last.winner]
        elif (contested := position.picks[0]) != position.picks[1]:
            return True
        bid = self.bids.get(position.number, TopBid(contested.owner, 0))
        other = Slot(1 - contested.owner)
        position.contested, position.bid = contested, bid
        position.picks = list(replaced((other, other), bid.seat, contested))
        return bid.won

    def _options(self, position: Position, seat: int) -> Sequence[Answer]:
        match position.step:
            case Ban("house"):
                return [h for h in every_house() if not any(h in own for own in self.houses[seat])]
            case Ban() | Swap():
                return [slot for slot in position.held[1 - seat] if slot not in position.protected]
            case Pick("all"):
                return [*position.held[0], *position.held[1]]
            case Pick() | Protect():
                return position.held[seat]
        return ()

    def _answer(self, position: Position, seat: int) -> Answer | None:
        """Nobody is asked a question that has one answer."""
        options = self._options(position, seat)
        given = self.answers.get(position.number, (None, None))[seat]
        return options[0] if len(options) == 1 else given

    def _standing_bid(self, seat: int) -> TopBid:
        self._expect("bid")
        bid = self.position.bid
        if bid is None or bid.seat == seat:
            raise Refusal("series-your-bid-stands")
        return bid

    def _with_bid(self, bid: TopBid) -> Self:
        return self._but(bids=self.bids | {self.position.number: bid})

    def _but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def _expect(self, stage: Stage) -> None:
        if self.stage != stage:
            raise Refusal("series-moved-on")


def triad_step(game: int) -> int:
    """The first release named a Triad's picks by their game. Its ban is game 0."""
    return 2 * game or 1


def replaced(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])
