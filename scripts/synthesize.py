"""Draw each labelled CT in every MR style."""

from abdomri.cli.launch import launch
from abdomri.cli.stages import synthesize

if __name__ == "__main__":
    launch(synthesize)
