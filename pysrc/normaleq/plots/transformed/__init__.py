"""The main plot of a model in transformed columns, on straightened or on original axes."""
