"""Benchmarks. Each is one command, `python -m benchmarks.NAME`, run from the top of the checkout."""
