"""What a child knows and meets next: islands, facts, the voyage, mistakes and their help."""
