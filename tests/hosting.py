"""A plain static host on a free loopback port, which serves a folder under a sub-path."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/where/"
PHONE = {"width": 390, "height": 844}


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.requested = folder, []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser hangs up on what it no longer needs."""


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        self.server.requested.append(path)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "no-such-file")

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    host = Host(folder)
    threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
