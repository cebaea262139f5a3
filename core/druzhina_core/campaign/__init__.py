"""What lasts between encounters, as a journal of dated entries. No database, and no clock."""
