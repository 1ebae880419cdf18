"""Whole-array versions of splitting lines and finding digits. Tests hold them to the plain ones."""
