"""Drawing into a PDF and reading it back. Every reportlab and pdfium trap lives here."""
