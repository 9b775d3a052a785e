"""Many visitors at once, each acting at a steady pace."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from websockets.exceptions import WebSocketException

from ui.model import outline

from .client import Answer, Client
from .screen import Widget

PACE = 2.0
"""Seconds from one action of a visitor to the next."""
CONTROLS = ("selectbox", "slider", "checkbox", "radio", "button_group", "number_input")

Action = Callable[[Client], Awaitable[Answer]]


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def path_of(page: str) -> str:
    """A page's address. The first page has none of its own."""
    return "" if page == next(iter(outline.CHAPTERS)) else page


async def wander(client: Client) -> Answer:
    """One move through our app: Next, a page from the menu, another sample, or any control."""
    widgets = client.screen.widgets
    controls = [key for key, widget in widgets.items() if widget.kind in CONTROLS]
    controls = [key for key in controls if key not in ("sample", "present")]
    (move,) = random.choices(["next", "menu", "sample", "control"], weights=[3, 1, 1, 5])
    if move == "next" and move in widgets and not widgets[move].proto.disabled:
        return await client.set(move, True)
    if move == "sample" and move in widgets:
        return await operate(client, move)
    if move == "control" and controls:
        return await operate(client, random.choice(controls))
    return await client.open(path_of(random.choice(list(outline.CHAPTERS))))


async def operate(client: Client, key: str) -> Answer:
    return await client.set(key, _some_value(client.screen.widgets[key]))


def _some_value(widget: Widget) -> Any:
    proto = widget.proto
    match widget.kind:
        case "checkbox":
            return not proto.value
        case "slider" | "number_input":
            return random.randint(int(proto.min), int(proto.max))
        case "button_group":
            return random.choice(proto.options).content
        case _:
            return random.choice(proto.options)


async def keep_acting(clients: list[Client], act: Action, until: Awaitable[object]) -> Tally:
    """Everyone acts once in each `PACE`, or as soon as answered if an answer takes longer."""
    tally, over = Tally(), asyncio.Event()

    async def keep_on(client: Client, delay: float) -> None:
        try:
            await asyncio.sleep(delay)
            while not over.is_set():
                due = time.monotonic() + PACE
                tally.waits.append((await act(client)).seconds)
                with suppress(TimeoutError):
                    await asyncio.wait_for(over.wait(), due - time.monotonic())
        except (OSError, WebSocketException) as error:
            client.errors.append(repr(error))
        tally.errors += client.errors
        client.errors = []

    async with asyncio.TaskGroup() as group:
        for client in clients:
            group.create_task(keep_on(client, random.uniform(0, PACE)))
        await until
        over.set()
    return tally
