"""Live pictures. `engine` makes them work; each other module holds the explorers of one lesson."""
