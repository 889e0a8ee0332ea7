"""Serves the current folder on loopback as pip's index, while a command runs.

usage: index.py MODE COMMAND...
A "flaky" index fails its first range request, and a "whole" one ignores
ranges. Any other serves them. The size of each part that it sends goes to
the file "sent".
"""
import os
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Index(SimpleHTTPRequestHandler):
    mode = sys.argv[1]

    def do_GET(self) -> None:
        if "Range" not in self.headers or Index.mode == "whole":
            return super().do_GET()
        if Index.mode == "flaky":
            Index.mode = "ranges"
            return self.send_error(503)
        first, last = map(int, self.headers["Range"][6:].split("-"))
        wheel = Path(self.translate_path(self.path))
        part = wheel.read_bytes()[first:last + 1]
        with open("sent", "a") as sent:
            print(len(part), file=sent)
        self.send_response(206)
        self.send_header("Content-Length", str(len(part)))
        self.end_headers()
        self.wfile.write(part)

    def log_message(self, *_: object) -> None:
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Index)
server.handle_error = lambda *_: None  # A client may hang up on a large file.
threading.Thread(target=server.serve_forever, daemon=True).start()
os.environ["PIP_INDEX_URL"] = f"http://127.0.0.1:{server.server_port}/simple"
sys.exit(subprocess.call(sys.argv[2:]))
