"""Runs resvg in a process of its own, so that an effect that needs too much time or memory can be stopped.

The process reads resvg's options as JSON from standard input, and writes a PNG to standard output.
"""

import json
import sys
from contextlib import suppress

REFUSED = 3  # The process exits with this status if resvg cannot read the drawing.


def main() -> int:
    import resvg_py

    options = json.loads(sys.stdin.buffer.read())
    memory = options.pop("memory")
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # A lower limit may be in force, or the system may have none.
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**options)))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
