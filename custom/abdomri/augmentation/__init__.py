"""Random changes to a training sample, on the training device. Images are tensors (1, x, y, z)."""
