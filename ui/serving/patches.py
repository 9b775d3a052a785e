"""The one thing that we change in Streamlit, since it has no option for it."""

from streamlit import net_util


def stop_address_look_ups() -> None:
    """To judge a request from another origin, it would ask an outside service for our address."""
    for name in ("get_external_ip", "get_internal_ip"):
        getattr(net_util, name)  # a name that Streamlit has dropped must not pass unnoticed
        setattr(net_util, name, lambda: None)
