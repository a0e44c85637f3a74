"""This week, Skills, a child's page, and what is printed from them."""
