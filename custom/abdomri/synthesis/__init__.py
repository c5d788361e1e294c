"""The single-content, multi-style GAN that redraws each CT in several MR styles."""
