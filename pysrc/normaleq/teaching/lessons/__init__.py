"""The live figures and the questions in a lesson."""
