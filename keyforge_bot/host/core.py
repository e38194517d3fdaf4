"""The one place where the host's services are made and joined. None of them imports it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from datetime import datetime

from keyforge_bot.host.archiving import Archiving
from keyforge_bot.host.challenges import Challenges
from keyforge_bot.host.clocks import Clocks
from keyforge_bot.host.club import privacy as club_privacy
from keyforge_bot.host.club.arrangements import Arrangements
from keyforge_bot.host.club.bulletin import Bulletin
from keyforge_bot.host.club.clocks import SeriesClocks
from keyforge_bot.host.club.core import Club
from keyforge_bot.host.club.draft import Draft
from keyforge_bot.host.club.event_decks import EventDecks
from keyforge_bot.host.club.events import Events
from keyforge_bot.host.club.finding import EventFinder
from keyforge_bot.host.club.ladder import Ladder
from keyforge_bot.host.club.lineups import Lineups
from keyforge_bot.host.club.profile import Profiles
from keyforge_bot.host.club.replays import Replays
from keyforge_bot.host.club.results import Results
from keyforge_bot.host.club.round_clocks import RoundClocks
from keyforge_bot.host.club.rounds import Rounds
from keyforge_bot.host.club.seasons import Seasons
from keyforge_bot.host.club.series import SeriesDesk
from keyforge_bot.host.coach import puzzles as puzzle_data
from keyforge_bot.host.coach import reviews as review_data
from keyforge_bot.host.coach.daily import DailyPuzzle
from keyforge_bot.host.coach.puzzles import Puzzles
from keyforge_bot.host.coach.reviews import Reviews
from keyforge_bot.host.computer import Computer
from keyforge_bot.host.corrections import Corrections
from keyforge_bot.host.deadlines import Deadlines
from keyforge_bot.host.decks.fetcher import Fetcher
from keyforge_bot.host.decks.imports import Imports
from keyforge_bot.host.decks.ratings import Ratings
from keyforge_bot.host.decks.service import Decks
from keyforge_bot.host.exports import Exports, game_sections
from keyforge_bot.host.games import Games
from keyforge_bot.host.history import History
from keyforge_bot.host.hooks import Hooks
from keyforge_bot.host.ledger import Ledger
from keyforge_bot.host.limits import Limits
from keyforge_bot.host.matchups import Matchups
from keyforge_bot.host.moderation import Moderation
from keyforge_bot.host.notes import Notes
from keyforge_bot.host.outbox import Outbox
from keyforge_bot.host.play import Play
from keyforge_bot.host.players import Players
from keyforge_bot.host.privacy import Privacy
from keyforge_bot.host.reminders import Reminders
from keyforge_bot.host.reports import Reports
from keyforge_bot.host.requests import Requests
from keyforge_bot.host.rewinds import Rewinds
from keyforge_bot.host.servers import Servers
from keyforge_bot.host.store import Store
from keyforge_bot.host.tutorial import Tutorial
from keyforge_bot.settings import Settings
from keyforge_bot.storage.backup import migrate

log = logging.getLogger(__name__)


class Host:
    def __init__(self, settings: Settings, clock: Callable[[], datetime] | None = None) -> None:
        self.store = store = Store(settings, clock)
        self.settings, self.database, self.shards = settings, store.database, store.shards
        self.now, self.transaction, self.reading = store.now, store.transaction, store.reading
        self.recall, self.remember = store.recall, store.remember
        self.hooks = hooks = Hooks()

        self.outbox = outbox = Outbox(store)
        self.players = players = Players(store)
        self.servers = servers = Servers(store)
        self.limits = limits = Limits(store)
        self.history = history = History(store)
        self.decks = decks = Decks(store, Imports(store, Fetcher(store, outbox), Ratings(store)))

        deadlines = Deadlines(players, servers)
        self.ledger = ledger = Ledger(outbox, deadlines, hooks)
        requests, rewinds = Requests(ledger, deadlines), Rewinds(ledger)
        self.games = games = Games(store, ledger, limits, decks, hooks)
        self.play = play = Play(store, games, ledger, requests, rewinds)
        self.clocks = clocks = Clocks(
            store, games, ledger, players, servers, deadlines, requests, hooks
        )
        self.corrections = Corrections(
            store, games, ledger, play, clocks, deadlines, requests, rewinds
        )
        self.reminders = reminders = Reminders(store, games, ledger, players, deadlines)
        self.challenges = challenges = Challenges(store, games, servers, limits, outbox, hooks)
        self.moderation = moderation = Moderation(store, games, ledger, clocks, outbox)
        self.privacy = Privacy(store, games, play, challenges, hooks)
        self.exports = Exports(store, players, hooks)
        self.notes = Notes(store, games)
        self.reports = reports = Reports(store, games)
        self.computer = computer = Computer(store, games, play, ledger, servers)
        self.matchups = matchups = Matchups()
        self.tutorial = Tutorial(store, games, servers)

        ladder = Ladder(store, outbox)
        series = SeriesDesk(store, games, challenges, deadlines, ladder, outbox)
        bulletin = Bulletin(outbox)
        draft = Draft(bulletin)
        rounds = Rounds(series, games, moderation, draft, bulletin)
        round_clocks = RoundClocks(store, rounds, draft, series, games, clocks, bulletin)
        events = Events(store, rounds, round_clocks, bulletin, series, ladder, servers)
        self.club = club = Club(
            ladder=ladder,
            series=series,
            clocks=SeriesClocks(store, series, deadlines, reminders),
            rounds=rounds,
            round_clocks=round_clocks,
            bulletin=bulletin,
            events=events,
            seasons=Seasons(store, events, rounds, draft, bulletin),
            event_decks=EventDecks(store, events, decks, bulletin),
            arrangements=Arrangements(store, series, clocks, players),
            results=Results(series, games),
            finder=EventFinder(store, events),
            lineups=Lineups(store, series, decks),
            profiles=Profiles(store, ladder),
            replays=Replays(store, games, history),
            withdrawals=club_privacy.Withdrawals(events, series),
        )

        self.reviews = reviews = Reviews(store, games, history, club.replays, matchups.workers)
        self.puzzles = puzzles = Puzzles(store, games, ledger)
        self.daily_puzzle = DailyPuzzle(store, outbox)

        hooks.started += [computer.started, decks.started]
        hooks.tick += [
            reminders.ring_alarms,
            clocks.call_time,
            challenges.expire,
            clocks.shelve_abandoned,
            reports.drop_old,
            round_clocks.tick,
            club.arrangements.tick,
            club.clocks.tick,
            computer.tick,
            decks.tick,
            reviews.drop_old,
            puzzles.drop_old,
            self.daily_puzzle.tick,
            Archiving(store).tick,
        ]
        hooks.stopping += [matchups.stopping, decks.stopping, computer.stopping]
        hooks.downtime += [club.clocks.downtime, round_clocks.downtime]
        hooks.challenge_opened += [series.challenge_opened]
        hooks.challenge_accepted += [series.challenge_accepted]
        hooks.game_started += [decks.game_started]
        hooks.game_moved += [puzzles.game_moved]
        hooks.game_committed += [games.recent.keep, computer.committed]
        hooks.game_finished += [ladder.count, series.game_finished]
        hooks.game_voided += [ladder.uncount, series.game_voided]
        hooks.lock_player += [club.clocks.lock_player]
        hooks.player_away += [club.clocks.player_away]
        hooks.export += [game_sections, club_privacy.export, decks.export]
        hooks.withdraw += [club.withdrawals.withdraw]
        hooks.erase += [club_privacy.erase, decks.erase]
        hooks.game_finished += [puzzles.game_finished]
        hooks.export += [review_data.export, puzzle_data.export]
        hooks.erase += [review_data.erase, puzzle_data.erase]
        series.ended += [rounds.series_ended]

    async def open(self) -> None:
        """Makes the database ready, or raises a `StorageError` that says why it cannot."""
        try:
            await migrate(self.database, self.settings.backups)
        except BaseException:
            await self.database.close()
            raise

    async def start(self) -> None:
        await self.clocks.give_back_downtime()
        for started in self.hooks.started:
            await started()

    async def tick(self) -> None:
        """Does what has fallen due. One chore's failure does not stop the others."""
        await self.clocks.beat()  # refused while no move can be stored, and then no clock runs
        for chore in self.hooks.tick:
            try:
                await chore()
            except Exception:
                log.exception("%s failed", chore.__qualname__)

    async def close(self) -> None:
        try:
            for stopping in self.hooks.stopping:
                await stopping()
        finally:
            await self.database.close()
