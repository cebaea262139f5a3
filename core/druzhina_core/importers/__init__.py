"""Other people's files, read into records. They know no database."""
