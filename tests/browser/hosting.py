"""A static host for tests, on this machine."""

import threading
from contextlib import contextmanager

from lab.host.serve import Handler, listen


@contextmanager
def hosted(folder, handler=Handler):
    """Serve `folder` from a sub-path, as a course platform would, and give its address."""
    with listen(folder.parent, 0, handler) as server:
        # A browser that leaves mid-download is no fault of the host's.
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()
