"""The name that marks a file as printkit's, so that a later build may replace it."""

PRODUCER = "printkit"
