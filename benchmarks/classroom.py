"""100 phones join a shared app, follow and answer: python -m benchmarks.classroom"""

import asyncio
import random
import time
from collections.abc import Awaitable, Iterable

from playwright.async_api import async_playwright
from websockets.asyncio.client import ClientConnection

from tests import chromium, servers
from tests.servers import Server
from ui.visit import sharing

from . import browser, client, report
from .client import Client

STUDENTS, ANSWER_SECONDS = 100, 5
QUESTION = "/projection?sample=foods&scene=predict&present=1"
SHOWN_AT = """(text) => document.querySelector('.standing')?.textContent.includes(text)
    && Date.now() / 1000"""


def first_visit(url: str) -> tuple[list[str], int]:
    """The paths that a new browser fetches up to its first chart, and the bytes that it gets."""
    paths, sizes = [], []
    with chromium.chromium() as started, browser.tab(started) as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.on("request", lambda request: paths.append(request.url))
        browser.first_chart(page, f"{url}/?sample=foods")
    return [path.removeprefix(url) for path in paths if path.startswith(url)], sum(sizes)


async def join(url: str, paths: list[str]) -> Client:
    """All that a phone asks of the server. It does not unpack the files, to spare our cores."""
    phone = Client(url)

    def fetch() -> None:
        for path in paths:
            with phone.http.get(url + path, stream=True, timeout=client.PATIENCE) as response:
                response.raw.read()

    await asyncio.to_thread(fetch)
    await phone.connect()
    await phone.open()
    return phone


async def answer(phone: Client, delay: float) -> None:
    await asyncio.sleep(delay)
    await phone.report("pick", random.randrange(3))


async def lecture(server: Server, paths: list[str], size: int) -> None:
    rows = []

    async def note(event: str, work: Iterable[Awaitable[object]]) -> None:
        started, used = time.monotonic(), server.processor_seconds()
        await asyncio.gather(*work)
        times = time.monotonic() - started, server.processor_seconds() - used
        rows.append([event, *map(report.duration, times)])

    async def arrive() -> None:
        phones.append(phone := await join(server.url, paths))
        news.append(await phone.socket(sharing.NEWS_PATH))
        await news[-1].recv()

    async def follow(at: int) -> None:
        while 'data-act="pick 0"' not in phones[at].html:
            await news[at].recv()
            await phones[at].report("wake")

    phones: list[Client] = []
    news: list[ClientConnection] = []
    async with async_playwright() as playwright:
        launch = playwright.chromium.launch
        async with await launch(executable_path=chromium.executable(), args=chromium.FLAGS) as app:
            projector = await app.new_page()
            projector.set_default_timeout(browser.PATIENCE)
            await projector.goto(server.teacher_link)
            await projector.wait_for_function(SHOWN_AT, arg=": 0 here")
            await note("All join at once", (arrive() for _ in range(STUDENTS)))
            size += phones[0].received

            await projector.goto(server.url + QUESTION)
            await projector.wait_for_function(SHOWN_AT, arg=": 0 answered")
            await note("All follow to a question", map(follow, range(STUDENTS)))

            delays = [ANSWER_SECONDS * at / (STUDENTS - 1) for at in range(STUDENTS)]
            last_sent = time.time() + ANSWER_SECONDS
            counted = asyncio.create_task(
                projector.wait_for_function(SHOWN_AT, arg=f"{STUDENTS} answered")
            )
            await note(f"All answer within {ANSWER_SECONDS} s", map(answer, phones, delays))
            lag = await (await counted).json_value() - last_sent
    await asyncio.gather(*map(Client.disconnect, phones), *(socket.close() for socket in news))
    rows.append(["From the last answer until the projector counts all", report.duration(lag), ""])
    report.table(
        f"{STUDENTS} phones. A first visit is {len(paths)} requests and {report.size(size)}, "
        f"so all are {report.size(STUDENTS * size)}",
        ["Event", "Time", "The server's processor time"],
        rows,
    )


def measure(repeats: int = 1) -> report.Headlines:
    for _ in range(repeats):
        with servers.shared() as server:
            asyncio.run(lecture(server, *first_visit(server.url)))
    return {}


if __name__ == "__main__":
    measure()
