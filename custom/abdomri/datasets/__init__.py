"""Folders and datalists of scans, and which organs they label."""
