"""Scores, as the FLARE challenge computes them."""
