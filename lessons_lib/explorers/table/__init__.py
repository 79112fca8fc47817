"""The table explorer of lesson 11: a learner's file, their choices, and a report on each step."""
