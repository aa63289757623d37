"""Defines the command line, which is a thin shell over the public functions."""

import os
import sys


def main() -> None:
    try:
        import signal

        # An exception that is raised inside an import may be printed and ignored, or turned into another.
        # There is nothing to tidy up yet, so Ctrl+C ends the process at once.
        usual = signal.getsignal(signal.SIGINT)
        if usual != signal.SIG_IGN:
            signal.signal(signal.SIGINT, lambda number, _: os._exit(128 + number))
        from printkit.cli.application import run

        signal.signal(signal.SIGINT, usual)
        run()
    except KeyboardInterrupt:
        sys.exit(130)


def __getattr__(name: str) -> object:
    """Load `app` only when it is asked for, so that `main` starts before the commands are imported."""
    if name != "app":
        raise AttributeError(f"module 'printkit.cli' has no attribute '{name}'")
    from printkit.cli.application import app

    return app
