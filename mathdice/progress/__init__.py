"""What is stored about children and their games, and how it is kept safe."""
