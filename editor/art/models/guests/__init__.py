"""The living, on the morning of the wedding. Each is one still mesh that stands on its origin."""
