"""The app, as `streamlit run app.py` and the `pca-steps` command both start it."""

import streamlit as st

from ui.serving import patches, server

patches.stop_address_look_ups()
app = st.App(server.SCRIPT, middleware=server.middleware(), lifespan=server.lifespan)
