"""The instructor's commands. Only `commands` can be imported without the `instructor` extra."""
