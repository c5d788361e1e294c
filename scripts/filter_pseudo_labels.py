"""Select pseudo-labels by their compressed size."""

from abdomri.cli.launch import launch
from abdomri.cli.stages import filter_pseudo_labels

if __name__ == "__main__":
    launch(filter_pseudo_labels)
