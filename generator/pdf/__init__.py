"""Setting text, drawing into a PDF, and turning one into pixels."""
