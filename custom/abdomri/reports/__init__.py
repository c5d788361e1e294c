"""A run's report: one HTML page, made from the files in its folder."""
