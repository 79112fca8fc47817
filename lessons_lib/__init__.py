"""The library behind the course: the measures, the models built from them, and the live lessons."""
