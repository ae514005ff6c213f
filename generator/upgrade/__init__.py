"""Steps that bring stored work of an earlier release up to date, in memory. Work with today's stamp takes none."""
