"""Printed pages and PDFs."""
