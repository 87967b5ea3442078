"""Gaining, paying and scrapping."""
