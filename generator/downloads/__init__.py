"""The page that says what to print, and how: for a build, and for the download site."""
