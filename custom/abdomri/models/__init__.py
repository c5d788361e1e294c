"""Where models are, and what they were trained for."""
