"""Live pictures: one module or package for each lesson.

`engine` makes a picture live, and `drawing` holds the pieces that two or more lessons draw.
Learners' notebooks import `source` and `tree_pictures` by those names.
"""
