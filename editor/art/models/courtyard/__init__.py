"""Ricochet's mage, monsters and rune courtyard."""
