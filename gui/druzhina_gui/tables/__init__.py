"""Table models, views and delegates shared by all screens."""
