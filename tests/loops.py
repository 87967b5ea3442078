"""Running a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_beside(coroutine):
    """Like `asyncio.run`, but in a thread of its own: Playwright may have a loop running in this one."""
    with ThreadPoolExecutor(1) as beside:
        return beside.submit(asyncio.run, coroutine).result(60)
