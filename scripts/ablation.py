"""Train and score the rows of the ablation."""

from abdomri.cli.launch import launch
from abdomri.cli.stages import ablation

if __name__ == "__main__":
    launch(ablation)
