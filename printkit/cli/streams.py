"""Wraps standard output and error, so that neither a console nor a pipe can break a command."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


class _Redirected(io.FileIO):
    """This stream writes to a pipe or a file. After one failed write, it drops whatever it is given."""

    failed = False

    def write(self, data: Any) -> int:
        if not self.failed:
            try:
                return super().write(data)
            except OSError as error:
                self.failed = True
                # The reader has had enough, as `head` does. Windows calls that an invalid argument.
                if error.errno not in (errno.EPIPE, errno.EINVAL):
                    hint = "free some space, or send it elsewhere"
                    sys.exit(f"error[output]: the output cannot be written: {error.strerror}\n  hint: {hint}")
        return len(data)


def tolerant_stream(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.reconfigure(errors="backslashreplace")
    with suppress(OSError):  # The stream may have no file descriptor.
        if not os.isatty(stream.fileno()):
            file = io.BufferedWriter(_Redirected(stream.fileno(), "w", closefd=False))
            return io.TextIOWrapper(file, stream.encoding, stream.errors, line_buffering=True)
    return stream
