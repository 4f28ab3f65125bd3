"""A plain static host on a free loopback port, which serves a folder under a sub-path."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/some/where/"
# Browsers trust 127.0.0.1 as they do HTTPS. One whose proxy is a `Host` finds the folder here too.
PLAIN_HTTP = "http://rulebook.test"
PHONE = {"width": 390, "height": 844}


class Host(ThreadingHTTPServer):
    """With `clean_urls` it redirects `x.html` to `x`, as Cloudflare Pages and others do."""

    request_queue_size = 64

    def __init__(self, folder, clean_urls=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.clean_urls, self.requested = folder, clean_urls, []
        self.reachable = True
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser hangs up on what it no longer needs."""


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.path = self.path.removeprefix(PLAIN_HTTP)
        path, mark, query = self.path.partition("?")
        if not self.server.reachable:
            self.close_connection = True
        elif self.server.clean_urls and path.endswith(".html"):
            self.send_response(308)
            clean = path.removesuffix("index.html").removesuffix(".html")
            self.send_header("Location", clean + mark + query)
            self.end_headers()
        else:
            super().do_GET()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        self.server.requested.append(path)
        inside = path.startswith(SUB_PATH)
        file = super().translate_path(path.removeprefix(SUB_PATH) if inside else "no-such-file")
        return f"{file}.html" if self.server.clean_urls and Path(f"{file}.html").exists() else file

    def send_error(self, code, *_):
        """The site's own page, at the address that was asked for, as GitHub Pages serves it."""
        page = self.server.folder / "404.html"
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes() if page.exists() else b"Not found")

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, clean_urls=False):
    host = Host(folder, clean_urls)
    threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
