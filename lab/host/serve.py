"""Serve a built site to this machine."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from lab.errors import LabError


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Python reads these from the registry on Windows, where they are often wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it this way)
        ".js": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".bin": "application/octet-stream",
    }

    def end_headers(self) -> None:
        # Files in these folders are named for their contents.
        lasting = any(f"/{folder}/" in self.path for folder in ("assets", "runtime", "lesson"))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class Server(ThreadingHTTPServer):
    # Elsewhere this frees a port that was just closed. On Windows it shares one that is in use.
    allow_reuse_address = os.name != "nt"


def listen(folder: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """Claim the port. Nothing is answered until `serve_forever`."""
    try:
        return Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise LabError(
            f"Port {port} is taken or can't be used ({error}). Choose another with --port."
        ) from error
