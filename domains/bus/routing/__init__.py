"""Journey planning. `planner.Planner` is the way in, and `raptor` is the algorithm."""
