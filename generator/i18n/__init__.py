"""Words: messages in a language, their catalogs, the templates that use them, and hyphenation."""
