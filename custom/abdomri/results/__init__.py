"""The results in an output directory: per-scan records, their names, and the tables derived from them."""
