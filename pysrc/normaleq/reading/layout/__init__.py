"""Where the table is in a grid: its names, its orientation, its notes and its summary rows."""
