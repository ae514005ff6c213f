"""Words: messages in a language, their catalogs, the templates that use them, and hyphenation.

A *message* is an English text of our code or of a template. A *name* is any text of the spec: a *phrase* if it needs
translating, or else a *proper name*. A *catalog* is a gettext .po file, with an *entry* for each message and name.
A *draft* is an entry marked fuzzy. *Our German* is the catalog that comes with the tool, and it lists all our messages.
"""
