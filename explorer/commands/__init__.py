"""One module per subcommand of `rules-explorer`, each with a `run(args)`."""
