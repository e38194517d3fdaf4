"""Games against the computer, and hints. The thinking is done in other processes.

Nothing about a thought is stored: a game that waits for the computer is all the record needed.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Sequence

from keyforge_bot.computer.advice import Advice, advise
from keyforge_bot.computer.players import THINKING_SECONDS
from keyforge_bot.computer.turns import plain_turn, think
from keyforge_bot.computer.workers import WorkerError, Workers
from keyforge_bot.decks import offered_sets
from keyforge_bot.engine import Option
from keyforge_bot.host.decks.fresh import fresh_deck
from keyforge_bot.host.games import Entrant, Games
from keyforge_bot.host.ledger import Ledger
from keyforge_bot.host.move import Move
from keyforge_bot.host.play import Play, playable
from keyforge_bot.host.refusal import Refusal
from keyforge_bot.host.servers import Servers
from keyforge_bot.host.store import Store
from keyforge_bot.storage.records import GameRecord, Place, Terms, unpack

log = logging.getLogger(__name__)

# A worker that is silent for this long, its start included, is taken for dead.
_PATIENCE_SECONDS = 30
_IDLE_TICKS = 20


def _waits_for_computer(record: GameRecord) -> bool:
    seat = record.waiting
    return record.status == "playing" and seat is not None and bool(record.seats[seat].computer)


class Computer:
    def __init__(
        self, store: Store, games: Games, play: Play, ledger: Ledger, servers: Servers
    ) -> None:
        self.store = store
        self.games = games
        self.play = play
        self.ledger = ledger
        self.servers = servers
        self.workers = Workers(store.settings.computer_workers)
        self._turns: dict[int, asyncio.Task[None]] = {}
        self._changed: set[int] = set()
        self._advising: set[int] = set()
        self._idle_ticks = 0
        self._stopped = False

    async def start_game(
        self, place: Place, player: Entrant, computer: Entrant, terms: Terms
    ) -> GameRecord:
        """Without a deck, the computer gets a fresh one from the set of the player's."""
        if terms.format != "archon" or terms.best_of_three or terms.handicap or terms.decks:
            raise Refusal("computer-single-games")
        if computer.deck is None and player.deck and player.deck.set in offered_sets():
            limits = terms.limits.model_copy(update={"sets": (player.deck.set,)})
            computer = computer._replace(deck=fresh_deck(limits))
        async with self.store.transaction() as tx:
            await self.servers.check_place(place)
            return await self.games.start(tx, place, (player, computer), terms)

    async def hint(self, record: GameRecord, user_id: int) -> Advice:
        seat = record.seat_of(user_id)
        if seat is None:
            raise Refusal("host-not-a-player")
        if record.terms.rated:
            raise Refusal("hint-rated")
        playable(record, seat, None)
        if user_id in self._advising:
            raise Refusal("hint-busy")
        self._advising.add(user_id)
        self._idle_ticks = 0
        try:
            saved = unpack(record.position)
            return await self.workers.run(_PATIENCE_SECONDS, advise, saved, THINKING_SECONDS)
        except WorkerError as error:
            log.error("No hint for game %s: %s", record.id, error)
            raise Refusal("hint-failed") from error
        finally:
            self._advising.discard(user_id)

    async def answered(self, record: GameRecord) -> GameRecord:
        """The game once the computer has had its turn, if it is taking one."""
        if not (turn := self._turns.get(record.id)):
            return record
        await asyncio.wait([turn], timeout=_PATIENCE_SECONDS)
        return await self.games.get(record.id)

    async def started(self) -> None:
        for record in await self.games.waiting_for_computer():
            self.committed(record)

    async def tick(self) -> None:
        """Takes up any turn that could not be stored."""
        await self.started()
        self._idle_ticks += 1
        if self._idle_ticks >= _IDLE_TICKS:
            await self.workers.release()

    async def stopping(self) -> None:
        self._stopped = True
        turns = list(self._turns.values())
        for turn in turns:
            turn.cancel()
        await asyncio.gather(*turns, return_exceptions=True)
        await self.workers.close()

    def committed(self, record: GameRecord) -> None:
        if self._stopped or not _waits_for_computer(record):
            return
        self._idle_ticks = 0
        self._changed.add(record.id)
        if record.id not in self._turns:
            self._turns[record.id] = asyncio.create_task(self._attend(record.id))

    async def _attend(self, game_id: int) -> None:
        try:
            while game_id in self._changed:
                self._changed.discard(game_id)
                record = await self.games.get(game_id)
                if _waits_for_computer(record):
                    await self._play(record, await self._think(record))
        except Refusal as refusal:
            log.warning("The computer's turn in game %s must wait: %s", game_id, refusal.key)
        except Exception:
            log.exception("The computer's turn in game %s failed", game_id)
        finally:
            self._changed.discard(game_id)
            del self._turns[game_id]

    async def _think(self, record: GameRecord) -> list[Option]:
        level = record.seats[record.waiting or 0].computer
        seed = record.id * 1000 + record.turn
        for _ in range(2):
            try:
                saved = unpack(record.position)
                return await self.workers.run(_PATIENCE_SECONDS, think, saved, level, seed)
            except WorkerError as error:
                log.error("The computer could not think in game %s: %s", record.id, error)
        return plain_turn(record.game)

    async def _play(self, seen: GameRecord, options: Sequence[Option]) -> None:
        """The turn is stored as one step, so that it is told in one message."""
        seat = seen.waiting or 0
        move = Move(seen.game)
        for option in options[:-1]:
            move.take(option)
        if options:
            move.play(options[-1])
        async with self.store.transaction() as tx:
            record = await self.games.load(tx, seen.id)
            if record.state != seen.state or not _waits_for_computer(record):
                return
            if options:
                await self.play.submit(tx, record, seat, move.entry(seat))
            else:  # a card fails whatever it does, and it cannot use /fix
                await self.ledger.award(tx, record, 1 - seat, "concede")
