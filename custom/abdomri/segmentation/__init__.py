"""The teacher and the student: their network, training patches, loss and masks."""
