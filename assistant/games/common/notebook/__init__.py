"""The DM's notebook, in every game: timers, counters, random tables, foes to reuse and notes."""
