"""The plans of `ashes export`: the same pieces, each on a page or in a picture of its own."""
