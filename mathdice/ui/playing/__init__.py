"""What the table and the sea share: dice to pick, a sum to answer, and help with it."""
