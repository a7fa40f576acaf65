"""What a ride costs, by a feed's fares v1 or v2. None always means that it cannot be worked out."""
