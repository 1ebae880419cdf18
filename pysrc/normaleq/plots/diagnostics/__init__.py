"""The Diagnostics tab: residual plots and partial effects."""
