"""Write the teacher's mask of each MR."""

from abdomri.cli.launch import launch
from abdomri.cli.stages import pseudo_label

if __name__ == "__main__":
    launch(pseudo_label)
