"""One template, one list of blocks, two outputs: pages and HTML."""
