"""The one door for stored work. It brings that up to date in memory, and only it knows of earlier releases."""
