"""The script that `streamlit run` executes, and the `pca-steps` command."""

import sys
from pathlib import Path


def main() -> None:
    # Installed, this folder is the package `pca_steps`; `ui` and `datasets` are found inside it.
    sys.path.insert(0, str(Path(__file__).parent))
    from ui import command

    command.main()


if __name__ == "__main__":
    from ui import frame

    frame.run()
