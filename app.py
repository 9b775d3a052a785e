"""The server that `streamlit run` starts, the script run at each click, and the command."""

import sys
from pathlib import Path


def main() -> None:
    # Installed, this folder is the package `pca_steps`; `ui` and `datasets` are found inside it.
    sys.path.insert(0, str(Path(__file__).parent))
    from ui.serving import command

    command.main()


if __name__ == "app":  # imported once, by `streamlit run`
    import streamlit as st

    from ui.serving import patches, server

    patches.apply()
    app = st.App(__file__, routes=server.routes(), lifespan=server.lifespan)

if __name__ == "__main__":  # run for a visitor
    from ui import frame

    frame.run()
