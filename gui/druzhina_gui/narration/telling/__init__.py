"""An encounter's story in words that a GM can read aloud.

Russian sets the rules for both languages: the present tense, since it has no gender; a person's name only as a subject,
since it cannot be declined; and the name of a side or an army never as one, since it may be singular or plural.
"""
