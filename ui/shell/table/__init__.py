"""The screen "Is this your table?": doubts, the table with each column's part, and the receipt."""
