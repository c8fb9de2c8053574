"""The Flask app: the pages and the HTTP API."""
