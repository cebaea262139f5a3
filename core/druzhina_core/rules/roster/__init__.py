"""Who is in an encounter or in the party, and how an encounter is set up."""
