"""The Set work tab."""
