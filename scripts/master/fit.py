"""Fits master's network to the games of `play.py`, by TD(lambda). It needs PyTorch.

python scripts/master/fit.py games.pickle more-games.pickle
"""

from __future__ import annotations

import pickle
import random
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import typer
from torch import Tensor, nn
from torch.nn import functional

from keyforge_bot.cards.catalogue import library, text_boxes
from keyforge_bot.computer.learned import network
from keyforge_bot.computer.learned.features import added_features, printed_features
from keyforge_bot.computer.learned.network import BY_HOUSE, POOLED, VECTOR, YIELD
from keyforge_bot.computer.learned.survey import HOUSE_SLOTS, Role
from keyforge_bot.engine.words import ICONS

NETWORK = Path(network.__file__).with_name("network.npz")
UNITS = (48, 16)
GAMES_A_STEP = 32
HELD_OUT = 12  # one game in this many
FIRST_LAMBDA, LAMBDA = 0.85, 0.45
RATE, DECAY = 5e-3, 0.15
# The pull towards zero on a card's own vector, on a shared feature's, and on the skipping units.
PULL_CARD, PULL_FEATURE, PULL_SKIP = 20.0, 4.0, 0.2
FEWEST_CARDS = 4  # that must have a feature
# Without the deck lists, a card in play takes the blame for the weak decks that it comes in.
# But they also let the fit remember who won, so only this share of their part is kept.
LISTS_KEPT = 0.7

Record = dict[str, Any]


class Batch(NamedTuple):
    """Some games, padded to one length. Tensors go by game, then by turn or card."""

    numbers: Tensor
    table: Tensor
    barred: Tensor
    seats: Tensor
    played: Tensor  # 0 for padding
    houses: Tensor
    winners: Tensor  # -1 if unfinished
    features: tuple[Tensor, Tensor, Tensor]  # of the different cards: see `embedding_bag`
    cards: Tensor  # which of those each card is


class Model(nn.Module):
    def __init__(self, numbers: int) -> None:
        super().__init__()
        cards = torch.randn(len(known_features()), VECTOR) * 0.03
        cards[is_card()] = 0
        for part in BY_HOUSE:  # a house's first yield starts as its count of cards
            cards[known_features()["card"], part.numbers.start] = 1
        self.cards = nn.Parameter(cards)
        side = sum(part.numbers.stop - part.numbers.start for part in POOLED) + 2 * YIELD
        self.skip = nn.Linear(numbers + 2 * side, 2)
        self.l1, self.l2 = nn.Linear(numbers + 2 * side, UNITS[0]), nn.Linear(*UNITS)
        self.l3 = nn.Linear(UNITS[1], 1, bias=False)
        nn.init.zeros_(self.skip.weight)

    def forward(self, batch: Batch) -> Tensor:
        rows, starts, amounts = batch.features
        vectors = functional.embedding_bag(
            rows, self.cards, starts, mode="sum", per_sample_weights=amounts
        )[batch.cards]
        games, turns = batch.seats.shape

        def summed(role: Role, part: Tensor) -> Tensor:
            table = batch.table[:, :, :, role].float()
            if role == Role.TO_DRAW:
                table = table / table.sum(-1, keepdim=True).clamp(min=1)
            return torch.bmm(table.flatten(1, 2), part).view(games, turns, 2, -1)

        houses = batch.houses.float()[..., None]
        yields = sum(
            summed(role, (houses * vectors[:, :, None, numbers]).flatten(2))
            for role, numbers, _ in BY_HOUSE
        ).view(games, turns, 2, HOUSE_SLOTS, YIELD)
        barred = torch.stack([torch.zeros_like(batch.barred), batch.barred], 2)[..., None]
        best = (yields - network.BARRED * barred).logsumexp(3).clamp(min=network.LEAST_YIELD)
        pooled = [summed(role, vectors[..., part]) * factor for role, part, factor in POOLED]
        sides = torch.cat([*pooled, best / 2 - 1, yields.mean(3)], -1).flatten(2)
        inputs = torch.cat([batch.numbers.float(), sides], -1)
        always, late = self.skip(inputs).unbind(-1)
        deep = self.l3(functional.silu(self.l2(functional.silu(self.l1(inputs)))))[..., 0]
        return always + late * (inputs[..., 0] - 0.5) + deep


def main(files: list[Path], epochs: int = 9, seed: int = 0, output: Path = NETWORK) -> None:
    random.seed(seed)
    torch.manual_seed(seed)
    records = [record for file in files for record in read(file)]
    print(f"{len(records)} games, {sum(len(record['seats']) for record in records)} turns")
    held_out = list(batches(records[::HELD_OUT]))
    training = list(batches([record for at, record in enumerate(records) if at % HELD_OUT]))
    model = Model(records[0]["numbers"].shape[1])
    layers = [each for layer in (model.l1, model.l2, model.l3) for each in layer.parameters()]
    groups = [
        {"params": [model.cards, *model.skip.parameters()], "weight_decay": 0},
        {"params": layers, "weight_decay": DECAY},
    ]
    optimizer = torch.optim.AdamW(groups, RATE, betas=(0.9, 0.995))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, RATE, epochs * len(training), pct_start=0.1, cycle_momentum=False
    )
    pulls = torch.where(is_card(), PULL_CARD, PULL_FEATURE)[:, None]
    pulls[known_features()["card"]] = 0
    for epoch in range(epochs):
        for batch in random.sample(training, len(training)):
            pull = (pulls * model.cards**2).sum() + PULL_SKIP * (model.skip.weight**2).sum()
            error = loss(model, batch, LAMBDA if epoch else FIRST_LAMBDA) + pull / len(training)
            optimizer.zero_grad()
            (error / (20 * GAMES_A_STEP)).backward()
            optimizer.step()
            schedule.step()
        print(f"Log-loss held out: {log_loss(model, held_out):.4f}")
    model.cards.data[:, POOLED[0].numbers] *= LISTS_KEPT
    print(f"With less of the lists: {log_loss(model, held_out):.4f}")
    arrays = {name.replace(".", "_"): each.numpy() for name, each in model.state_dict().items()}
    arrays["cards"] = arrays["cards"].astype(np.float16)
    np.savez_compressed(output, features=np.array(list(known_features())), **arrays)


def loss(model: Model, batch: Batch, decay: float) -> Tensor:
    log_odds = model(batch)
    wanted = targets(log_odds.detach().sigmoid(), batch, decay)
    losses = functional.binary_cross_entropy_with_logits(log_odds, wanted, reduction="none")
    return (losses * batch.played).sum()


@torch.no_grad()
def log_loss(model: Model, games: list[Batch]) -> float:
    return float(sum(loss(model, each, 1) for each in games) / sum(b.played.sum() for b in games))


def targets(chances: Tensor, batch: Batch, decay: float) -> Tensor:
    """What each turn's chance should have been, judging by the turns after it."""
    firsts = torch.where(batch.seats == 0, chances, 1 - chances)
    last = firsts[torch.arange(len(firsts)), batch.played.sum(1).long() - 1]
    later, found = torch.where(batch.winners < 0, last, 1 - batch.winners), firsts.clone()
    for turn in reversed(range(firsts.shape[1])):
        found[:, turn] = later
        mixed = (1 - decay) * firsts[:, turn] + decay * later
        later = torch.where(batch.played[:, turn] > 0, mixed, later)
    return torch.where(batch.seats == 0, found, 1 - found)


def read(file: Path) -> Iterator[Record]:
    with file.open("rb") as stream:
        while stream.peek(1):
            yield pickle.loads(zlib.decompress(pickle.load(stream)))


def batches(records: list[Record]) -> Iterator[Batch]:
    records = sorted(records, key=lambda record: (len(record["seats"]), random.random()))
    for start in range(0, len(records), GAMES_A_STEP):
        some = records[start : start + GAMES_A_STEP]
        kinds: dict[tuple[str, tuple[str, ...]], int] = {}
        cards = [[kinds.setdefault((i, e), len(kinds)) for i, _, e in r["cards"]] for r in some]
        houses = [
            [[h in (house, *added) for h in slots(r["houses"])] for _, house, added in r["cards"]]
            for r in some
        ]
        features = [features_of(*kind) for kind in kinds]
        rows, amounts = zip(*(pair for each in features for pair in each), strict=True)
        starts = np.cumsum([0, *map(len, features[:-1])])
        yield Batch(
            *(padded([r[name] for r in some]) for name in ("numbers", "table", "barred", "seats")),
            padded([np.ones(len(r["seats"]), np.float32) for r in some]),
            padded(houses),
            torch.tensor([-1.0 if r["winner"] is None else float(r["winner"]) for r in some]),
            (torch.tensor(rows), torch.tensor(starts), torch.tensor(amounts)),
            padded(cards),
        )


def slots(houses: tuple[str, ...]) -> list[str]:
    return [*houses, *[""] * (HOUSE_SLOTS - len(houses))]


def padded(items: list[Any]) -> Tensor:
    arrays = [np.asarray(item) for item in items]
    whole = np.zeros((len(arrays), *np.max([each.shape for each in arrays], 0)), arrays[0].dtype)
    for at, each in enumerate(arrays):
        whole[(at, *map(slice, each.shape))] = each
    return torch.from_numpy(whole)


@cache
def features_of(card_id: str, enhancements: tuple[str, ...]) -> list[tuple[int, float]]:
    card, known = library(card_id), known_features()
    added = [(name, 1.0) for name in added_features(enhancements)]
    features = [*printed_features(card.printed, card.text).items(), *added]
    return [(known[name], amount) for name, amount in features if name in known]


@cache
def known_features() -> dict[str, int]:
    cards = [library(card_id) for card_id in text_boxes()]
    counts = Counter(name for card in cards for name in printed_features(card.printed, card.text))
    names = {name for name, n in counts.items() if n >= FEWEST_CARDS or name.startswith("id ")}
    names.update(added_features((*ICONS, "house")))
    return {name: at for at, name in enumerate(sorted(names))}


def is_card() -> Tensor:
    return torch.tensor([name.startswith("id ") for name in known_features()])


if __name__ == "__main__":
    typer.run(main)
