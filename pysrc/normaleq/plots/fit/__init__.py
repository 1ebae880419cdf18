"""The main plot: the data with the fitted model."""
