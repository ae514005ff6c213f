"""Drawing into a PDF, and turning one into pixels. Every reportlab trap lives here."""
