"""A small painting kit: vector shapes, the sheet they are painted on, and ornament built from them."""
