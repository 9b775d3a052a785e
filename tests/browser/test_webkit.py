"""A short visit in WebKit. The other tests run in Chromium, and a few in Firefox."""

import shutil

from tests import webkit as driver
from tests.browser.conftest import SETTLED
from tests.support import require

CHARTS = "[...document.querySelectorAll('.figure')].filter(box => box.querySelector('.main-svg'))"
CANVAS = "document.querySelector('.drawing > div')?.shadowRoot?.querySelector('.canvas')"


def test_a_link_to_two_pictures_a_reload_and_a_drawing(server):
    require(all(map(shutil.which, driver.PROGRAMS)), "WebKit (webkit2gtk-driver, xvfb)")
    with driver.webkit() as webkit:
        webkit.open(f"{server.url}/covariance?sample=iris&scene=matrix")
        for then in (webkit.reload, lambda: None):
            webkit.wait(f"({SETTLED})() && {CHARTS}.length === 2")
            assert "Error" not in webkit.value("document.body.innerText")
            then()

        webkit.value("document.querySelector('[data-act^=\"go eigendecomposition\"]').click()")
        webkit.wait(
            f"{CANVAS}?.querySelector('path') && location.pathname === '/eigendecomposition'"
        )
        assert webkit.value(f"getComputedStyle({CANVAS}).webkitUserSelect") == "none"
