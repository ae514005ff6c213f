"""proofread.html: what to print again, each text in all languages, and each piece beside what was built."""
