import pytest

from tests.host.fixtures import address, backend, clock, databases, host, hosts

__all__ = ["address", "backend", "clock", "databases", "host", "hosts"]


@pytest.fixture
async def server(server):
    """Games are played in the channel, and their public boards are not drawn."""
    await server.host.servers.change(server.guild.id, pictures=False, threads=False)
    return server


@pytest.fixture
def club(host):
    """The club on a host alone, with no Discord."""
    return host.club
