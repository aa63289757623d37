"""resvg, as a process of its own: only so can an effect that needs too much time or memory be stopped.

It reads its options as JSON, and writes a PNG.
"""

import json
import sys
from contextlib import suppress

REFUSED = 3  # the exit status for a drawing that resvg cannot read


def main() -> int:
    import resvg_py

    options = json.loads(sys.stdin.buffer.read())
    memory = options.pop("memory")
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is in force, or the system has none
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**options)))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
