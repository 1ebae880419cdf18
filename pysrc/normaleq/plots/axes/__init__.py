"""What an axis measures, its range and its ticks."""
