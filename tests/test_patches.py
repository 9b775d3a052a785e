"""Our one patch still takes hold in this version of Streamlit."""

from unittest.mock import Mock

from streamlit import net_util
from streamlit.web.server import server_util

from ui.serving import patches


def test_judging_a_foreign_origin_asks_nobody_for_this_computers_address(monkeypatch):
    look_up = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_external_ip", look_up)
    monkeypatch.setattr(net_util, "get_internal_ip", look_up)
    assert not server_util.is_url_from_allowed_origins("http://elsewhere.test")
    assert look_up.call_count == 2, "Streamlit no longer asks, so the patch can go"

    look_up.reset_mock()
    patches.stop_address_look_ups()
    assert not server_util.is_url_from_allowed_origins("http://elsewhere.test")
    look_up.assert_not_called()
