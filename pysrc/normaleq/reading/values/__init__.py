"""What cells hold: numbers, dates or categories."""
