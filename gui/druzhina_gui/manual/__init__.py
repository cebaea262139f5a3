"""The viewer of the GM's manual. The pages themselves are in docs/."""
