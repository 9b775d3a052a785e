"""Results -> files to take home: tables, scripts, a notebook and the report."""
