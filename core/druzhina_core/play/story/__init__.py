"""What is worth telling of an encounter, picked from its journal as data. It reads the players' copies just as well."""
