"""Other tools' files. Each adapter fills a `Block`, and the reader of prose does the rest."""
