"""A drowned graveyard: the second stage of Last Survivors."""
