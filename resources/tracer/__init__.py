"""The driver for Python programs. app/programs/languages/README.md describes its protocol."""
