"""All that the players' screen shows at one moment, as data. It is worded from their view alone, and holds no ids."""
