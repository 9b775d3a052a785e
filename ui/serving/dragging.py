"""The playground's pictures during one drag. This keeps nothing, and knows no visitor.

A rerun for each move would have Streamlit's front end redraw the page seven times, which halves
the updates a second.
"""

import json

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..lesson import playground
from .sockets import accept_from_own_page

LARGEST_MOVE = 20_000
"""Characters; the most points that a board holds take a fifth of that."""


async def answer(socket: WebSocket) -> None:
    if not await accept_from_own_page(socket):
        return
    try:
        # A message over `server.maxMessageSize` ends the connection at its header, unread.
        while len(move := await socket.receive_text()) <= LARGEST_MOVE:
            await socket.send_text(playground.answer(json.loads(move)).json)
        await socket.close(status.WS_1009_MESSAGE_TOO_BIG)
    except WebSocketDisconnect:
        return
    except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError):
        await socket.close(status.WS_1003_UNSUPPORTED_DATA)
