"""Run every stage in turn; the same as `abdomri train`."""

from abdomri.cli.commands import train
from abdomri.cli.launch import launch

if __name__ == "__main__":
    launch(train)
