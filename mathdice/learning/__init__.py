"""Skills, mistakes, explanations and practice."""
