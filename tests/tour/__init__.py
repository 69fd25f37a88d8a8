"""The fixed screenshot tour: the same pictures of the real window after every visual change."""
