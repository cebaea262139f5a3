"""The one reader of stat-block prose, in Russian and English. Each format fills a Block and calls sheet_from."""
