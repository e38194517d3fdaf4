"""Starting, finding and ending games."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, insert, select

from keyforge_bot import cards
from keyforge_bot.decks import Deck
from keyforge_bot.engine import Game
from keyforge_bot.host.decks.fresh import fresh_deck
from keyforge_bot.host.decks.limits import check_deck, check_playable
from keyforge_bot.host.decks.service import Decks
from keyforge_bot.host.hooks import Hooks
from keyforge_bot.host.ledger import Entry, Ledger
from keyforge_bot.host.limits import Limits
from keyforge_bot.host.paces import pace_terms
from keyforge_bot.host.recent_games import RecentGames
from keyforge_bot.host.refusal import Refusal
from keyforge_bot.host.store import Store
from keyforge_bot.host.transaction import Transaction
from keyforge_bot.storage.games import GAMES, PUBLIC, played_by, read, read_all
from keyforge_bot.storage.records import GameRecord, Place, Terms, pack
from keyforge_bot.storage.schema import MAX_ID
from keyforge_bot.storage.tables import games, seats

_MINE = GAMES.where(games.c.ended_at.is_(None), played_by(bindparam("user")))


class Entrant(NamedTuple):
    user_id: int
    name: str
    deck: Deck | None = None  # None: their default
    computer: str | None = None  # what plays the seat, if no person does


def check_rated(terms: Terms, *, computer: bool = False) -> None:
    if terms.rated and (computer or terms.open_hands):
        raise Refusal("host-cannot-be-rated")


@dataclass
class Games:
    store: Store
    ledger: Ledger
    limits: Limits
    collection: Decks
    hooks: Hooks
    recent: RecentGames = field(default_factory=RecentGames)

    async def get(self, game_id: int) -> GameRecord:
        async with self.store.reading() as conn:
            record = await read(conn, game_id) if 0 < game_id <= MAX_ID else None
        if record is None:
            raise Refusal("host-no-such-game")
        self.recent.keep(record)
        if _changed_hands(record):
            async with self.store.transaction() as tx:
                return await self.load(tx, game_id)
        return record

    async def load(self, tx: Transaction, game_id: int) -> GameRecord:
        """The game, locked until the transaction ends."""
        record = await read(tx.conn, game_id, lock=True) if 0 < game_id <= MAX_ID else None
        if record is None:
            raise Refusal("host-no-such-game")
        self.recent.keep(record)
        if _changed_hands(record):
            game = record.game.move_start()
            return await self.ledger.enter(tx, record, Entry("restart", game.deciding, game))
        return record

    async def lock(self, tx: Transaction, game_ids: Iterable[int]) -> list[GameRecord]:
        """Several games, always taken in the same order, so that no two callers deadlock."""
        return [await self.load(tx, game_id) for game_id in sorted(game_ids)]

    async def sit(self, tx: Transaction, game_id: int, user_id: int) -> tuple[GameRecord, int]:
        """Locks an unfinished game for one of its players, and gives their seat."""
        record = await self.load(tx, game_id)
        seat = record.seat_of(user_id)
        if seat is None:
            raise Refusal("host-not-a-player")
        if record.over:
            raise Refusal("host-game-over")
        return record, seat

    async def of(self, user_id: int, guild_id: int | None = None) -> list[GameRecord]:
        """A player's unfinished games: those that wait for them first, by urgency."""
        found = [r for r in await self._all(_MINE, user=user_id) if guild_id in (None, r.guild_id)]
        return sorted(
            found,
            key=lambda record: (
                not record.waits_for(user_id),
                record.status != "playing",
                record.clock.due is None,
                record.clock.due.at if record.clock.due else record.moved_at,
                record.id,
            ),
        )

    async def next_waiting(self, user_id: int, besides: int | None = None) -> GameRecord | None:
        mine = await self.of(user_id)
        waiting = (record for record in mine if record.waits_for(user_id) and not record.private)
        return next((record for record in waiting if record.id != besides), None)

    async def within_reach(
        self, user_id: int, channel_id: int, guild_id: int | None = None
    ) -> list[GameRecord]:
        """The games that a player's command in this channel could be about: at least one."""
        mine = await self.of(user_id, guild_id)
        here = [record for record in mine if record.place_id == channel_id and not record.private]
        private = [record for record in mine if record.private]
        if any(record.place_id == channel_id for record in private):
            return [*here, *private] if here else mine
        if not here and (theirs := await self._all(GAMES.where(games.c.thread_id == channel_id))):
            seated = theirs[0].seat_of(user_id) is not None
            raise Refusal("host-game-over" if seated else "host-not-a-player")
        if not mine:
            raise Refusal("host-no-game")
        return here or mine

    async def at(self, channel_id: int) -> list[GameRecord]:
        """A thread's game, or the unfinished games played in a channel itself, latest first."""
        in_channel = (games.c.channel_id == channel_id) & games.c.thread_id.is_(None)
        here = (games.c.thread_id == channel_id) | in_channel & games.c.ended_at.is_(None)
        query = GAMES.where(here, PUBLIC).order_by(games.c.moved_at.desc(), games.c.id.desc())
        return await self._all(query.limit(25))

    async def finished(
        self, user_id: int, guild_id: int | None = None, limit: int = 25, offset: int = 0
    ) -> list[GameRecord]:
        """Latest first. Void games and private ones are left out."""
        query = GAMES.where(played_by(user_id), games.c.status == "finished", PUBLIC)
        if guild_id is not None:
            query = query.where(games.c.guild_id == guild_id)
        query = query.order_by(games.c.ended_at.desc(), games.c.id.desc())
        return await self._all(query.limit(limit).offset(offset))

    async def waiting_for_computer(self) -> list[GameRecord]:
        """On this process's shards."""
        its_turn = select(seats.c.game_id).where(
            seats.c.game_id == games.c.id,
            seats.c.seat == games.c.waiting,
            seats.c.computer.is_not(None),
        )
        return await self._all(
            GAMES.where(
                games.c.status == "playing", self.store.serves(games.c.guild_id), its_turn.exists()
            )
        )

    async def decks(self, game_id: int) -> tuple[Deck | None, Deck | None]:
        """None for a staged game, and for an erased player."""
        query = select(seats.c.deck).where(seats.c.game_id == game_id).order_by(seats.c.seat)
        async with self.store.reading() as conn:
            stored = (await conn.scalars(query)).all()
        if not stored:
            raise Refusal("host-no-such-game")
        first, second = (Deck.model_validate(deck) if deck else None for deck in stored)
        return first, second

    async def placed(self, game_id: int, **where: int | None) -> GameRecord:
        """Records any of `channel_id`, `thread_id` and `board_id`."""
        if unknown := where.keys() - {"channel_id", "thread_id", "board_id"}:
            raise TypeError(f"not a place: {', '.join(unknown)}")
        async with self.store.transaction() as tx:
            return await self.ledger.change(tx, await self.load(tx, game_id), **where)

    async def check_deck(self, tx: Transaction, deck: Deck, terms: Terms) -> None:
        check_deck(deck, terms)

    async def start(
        self,
        tx: Transaction,
        place: Place,
        entrants: tuple[Entrant, Entrant],
        terms: Terms,
        origin: str | None = None,
        position: Game | None = None,
        *,
        limited: bool = True,
        cutoff: datetime | None = None,
        not_before: datetime | None = None,
    ) -> GameRecord:
        """Deals a game, or takes up `position`. Only a `limited` one minds the limit on games."""
        computer = any(entrant.computer for entrant in entrants)
        check_rated(terms, computer=computer)
        if computer:
            terms = terms.but(**pace_terms("none"))
        for entrant in entrants:
            if limited and not entrant.computer:
                await self.limits.check_games(tx, entrant.user_id)
        decks = [entrant.deck for entrant in entrants]
        if position is None:
            first, second = [await self._deck_for(entrant, terms, origin) for entrant in entrants]
            decks = [first, second]
            position = cards.new_game(
                (
                    first.to_engine(archon_power=terms.archon_powers),
                    second.to_engine(archon_power=terms.archon_powers),
                ),
                seed=secrets.randbits(63),
                first=terms.first,
                chains=terms.chains,
                whole_hand_mulligan=terms.whole_hand_mulligan,
                secret_lists=terms.secret_lists,
            )
        row = insert(games).values(
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            terms=terms.model_dump(mode="json"),
            origin=origin,
            status="playing",
            state=0,
            told=0,
            turn=position.turn,
            waiting=position.deciding,
            created_at=tx.now,
            moved_at=tx.now,
            cutoff=cutoff,
            not_before=not_before,
            position=pack(position.save()),
        )
        game_id = (await tx.execute(row.returning(games.c.id))).scalar_one()
        await tx.execute(
            insert(seats),
            [_seat_row(game_id, seat, entrants[seat], decks[seat], position) for seat in (0, 1)],
        )
        record = await self.ledger.begin(tx, await self.load(tx, game_id), position)
        for game_started in self.hooks.game_started:
            await game_started(tx, record)
        return record

    async def finish(self, tx: Transaction, game_id: int, winner: int, reason: str) -> GameRecord:
        """Gives an unfinished game to one seat."""
        record = await self.load(tx, game_id)
        if record.over:
            raise Refusal("host-game-over")
        return await self.ledger.award(tx, record, winner, reason)

    async def void(self, tx: Transaction, game_id: int) -> GameRecord:
        record = await self.load(tx, game_id)
        if record.status == "void":
            raise Refusal("host-already-void")
        return await self.ledger.void(tx, record)

    async def _deck_for(self, entrant: Entrant, terms: Terms, origin: str | None) -> Deck:
        deck = entrant.deck
        if deck is None and entrant.computer:
            return fresh_deck(terms.limits)
        deck = deck or await self.collection.default(entrant.user_id, terms)
        if origin:  # a match's decks were admitted when they were brought
            check_playable(deck)
        else:
            check_deck(deck, terms)
        return deck

    async def _all(self, query: Any, **given: Any) -> list[GameRecord]:
        async with self.store.reading() as conn:
            return await read_all(conn, query, **given)


def _changed_hands(record: GameRecord) -> bool:
    """Whether a newer release starts the stored move again, and for the other player."""
    if record.status != "playing" or record.undoable or record.request:
        return False
    try:
        return record.game.restarted and record.game.deciding != record.waiting
    except Exception:  # a game that does not load can still be listed, reported and ended
        return False


def _seat_row(
    game_id: int, seat: int, entrant: Entrant, deck: Deck | None, game: Game
) -> dict[str, Any]:
    deck_list = game.deck_list(seat)
    return {
        "game_id": game_id,
        "seat": seat,
        "user_id": entrant.user_id,
        "name": entrant.name,
        "computer": entrant.computer,
        "deck_id": deck.id if deck else None,
        "deck_name": deck_list.name,
        "houses": deck_list.houses,
        "seen": 0,
        "deck": deck.model_dump(mode="json", exclude_defaults=True) if deck else None,
    }
