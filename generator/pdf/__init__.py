"""Sets text, draws into a PDF, and turns a PDF into pixels."""
