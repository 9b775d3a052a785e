"""The script that Streamlit runs at each click.

It stands apart from `pages/`, beside which Streamlit would skip it for a first link to a page.
"""

from ui.serving import server

server.visit()
