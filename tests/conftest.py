import asyncio
import os
import random
import secrets

import pytest

from tests.support.server import running

# No test, and no process that one starts, may fall back on the real Master Vault.
os.environ["MASTER_VAULT_URL"] = "off"
os.environ.pop("DOK_API_KEY", None)


@pytest.fixture(autouse=True)
def same_deals_at_every_run(monkeypatch):
    chance = random.Random(8)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "choice", chance.choice)


@pytest.fixture
async def server(tmp_path):
    """The real bot on a simulated Discord, with an empty database, Alice and Bob."""
    # simcord must stop in the task that started it, and a fixture's two halves run in two.
    started, finished = asyncio.Future(), asyncio.Event()

    async def hold():
        async with running(tmp_path) as server:
            started.set_result(server)
            await finished.wait()

    holder = asyncio.create_task(hold())
    await asyncio.wait([started, holder], return_when=asyncio.FIRST_COMPLETED)
    yield holder.result() if holder.done() else started.result()
    finished.set()
    await holder


@pytest.fixture
def alice(server):
    return server.alice


@pytest.fixture
def bob(server):
    return server.bob
