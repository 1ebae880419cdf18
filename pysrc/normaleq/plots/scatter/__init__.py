"""The scatter plot of the rows, on which the main plot and the diagnostics are drawn."""
