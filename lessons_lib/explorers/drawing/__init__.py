"""The pieces that two or more lessons draw."""
