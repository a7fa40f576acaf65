"""`python -m agent.cli` is the `wayline` command."""

from agent.cli.main import main

main()
