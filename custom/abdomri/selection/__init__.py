"""Which pseudo-labels the student learns from."""
