"""Words: messages in a language, their catalogs, and hyphenation."""
