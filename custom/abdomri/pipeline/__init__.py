"""The chain that runs the three bundles in turn."""
