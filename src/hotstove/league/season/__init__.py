"""Season replays: the plan, the schedule, the games kept on disk, and the statistics."""
