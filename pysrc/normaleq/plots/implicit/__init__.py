"""The main plot of an equation that gives no column in terms of the others, such as a circle."""
