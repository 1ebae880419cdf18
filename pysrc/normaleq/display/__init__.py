"""Numbers as text and as JSON, and the wording of counts and lists."""
