"""The Practice tab: a fit worked by hand, and marked step by step."""
