"""Training CTs from label maps that have no image, and labels for the organs that a CT dataset omits."""
