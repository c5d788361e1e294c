"""The inputs, measurements and tables of `benchmarks.accuracy`."""
