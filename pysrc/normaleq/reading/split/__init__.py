"""Text to a grid of cells."""
