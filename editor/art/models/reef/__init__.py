"""Shell Shot's creatures and sea bed."""
