"""What the benchmarks share: inputs, child processes, clocks and tables."""
