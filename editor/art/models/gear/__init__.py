"""What the player holds, picks up or has thrown at them."""
