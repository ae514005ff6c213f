"""Where the command starts. It imports nothing until it can answer Ctrl-C."""

import sys


def main() -> None:
    try:
        from generator import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
