"""The parts that all three bundles name in their configs."""
