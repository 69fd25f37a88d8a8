"""First drafts of where the arcade games' models stand."""
