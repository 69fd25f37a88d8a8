"""Things of the wedding day, which only the Memory lens shows. None has a collider or a light."""
