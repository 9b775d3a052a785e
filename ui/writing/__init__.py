"""Sentences, numbers and tables, and how users' text stays text inside them."""
