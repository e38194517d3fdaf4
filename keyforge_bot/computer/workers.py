"""Processes that think, so that the bot never waits for the computer.

Each runs this module: it reads pickled calls and writes their results, and ends with its input,
so none outlives a bot that is killed. Unlike `multiprocessing`, it does not import the bot.
"""

from __future__ import annotations

import asyncio
import os
import pickle
import signal
import struct
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_SIZE = struct.Struct("!I")
_PACKAGES = str(Path(__file__).parents[2])


class WorkerError(Exception):
    """The call failed, took too long, or lost its process."""


class Workers:
    """At most `size` processes, started when needed. Calls wait their turn."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._slots = asyncio.Semaphore(size)
        self._niceness = niceness
        self._idle: list[asyncio.subprocess.Process] = []
        self.processes: set[asyncio.subprocess.Process] = set()
        self._closed = False

    async def run(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        async with self._slots:
            process = None
            try:
                async with asyncio.timeout(seconds):
                    process = await self._take()
                    failure, result = await _call(process, (function, arguments))
                self._idle.append(process)
            except (OSError, EOFError) as error:
                raise WorkerError(f"no answer from a worker: {error!r}") from error
            finally:
                if process and process not in self._idle:
                    await self._end(process)
        if failure:
            raise WorkerError(failure)
        return result  # type: ignore[no-any-return]

    async def release(self) -> None:
        """Gives back the memory of the processes that are idle."""
        while self._idle:
            await self._end(self._idle.pop())

    async def close(self) -> None:
        self._closed = True
        self._idle.clear()
        for process in list(self.processes):
            await self._end(process)

    async def _take(self) -> asyncio.subprocess.Process:
        if self._closed:
            raise WorkerError("the workers have been stopped")
        while self._idle:
            process = self._idle.pop()
            if process.returncode is None:
                return process
            self.processes.discard(process)
        path = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), _PACKAGES)))
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__, str(self._niceness)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )
        self.processes.add(process)
        return process

    async def _end(self, process: asyncio.subprocess.Process) -> None:
        self.processes.discard(process)
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def timed(function: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """A call to `run` that also gives the processor time that it took."""
    began = time.process_time()
    return function(*arguments), time.process_time() - began


async def _call(process: asyncio.subprocess.Process, call: object) -> Any:
    assert process.stdin and process.stdout
    process.stdin.write(pickle.dumps(call))
    await process.stdin.drain()
    (size,) = _SIZE.unpack(await process.stdout.readexactly(_SIZE.size))
    return pickle.loads(await process.stdout.readexactly(size))


def _serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    if hasattr(os, "nice"):
        os.nice(niceness)
    calls, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(calls)
            try:
                answer = pickle.dumps((None, function(*arguments)))
            except Exception:
                answer = pickle.dumps((traceback.format_exc(), None))
            results.write(_SIZE.pack(len(answer)) + answer)
            results.flush()


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
