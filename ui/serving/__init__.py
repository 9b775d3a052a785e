"""The process as a whole: its command, its server and what it shares with every visitor."""
