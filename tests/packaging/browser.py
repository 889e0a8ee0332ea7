"""Serves a folder on loopback, and drives Chromium by its DevTools pipe."""

import functools
import http.server
import json
import os
import select
import subprocess
import threading
import time
from pathlib import Path
from typing import Any, Callable

PATIENCE = 60  # seconds; only a failing test waits so long


def wait_until(holds: Callable[[], bool], what: str) -> None:
    end = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > end:
            raise TimeoutError(what)
        time.sleep(0.02)


class Handler(http.server.SimpleHTTPRequestHandler):
    """A plain server, which does not know WebAssembly's type."""

    extensions_map = {".wasm": "application/octet-stream"}
    requests: list[str] = []

    def log_message(self, *_: Any) -> None:
        self.requests.append(self.requestline)


def serve(folder: Path) -> str:
    """Gives the folder's address. The server ends with this process."""
    handler = functools.partial(Handler, directory=folder)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


class Browser:
    """One tab. `events` has what the browser has reported of it."""

    def __init__(self, profile: Path) -> None:
        options = [
            "--remote-debugging-pipe",
            f"--user-data-dir={profile}",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]
        if (
            os.geteuid() == 0
        ):  # as in CI's container, where the sandbox cannot start
            options.append("--no-sandbox")
        start = 'exec chromium-headless-shell "$@" 3<&0 4>&1 </dev/null >&2'
        self.process = subprocess.Popen(
            ["sh", "-c", start, "sh", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread = b""
        self.sent = 0
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **tab, flatten=True)
        for domain in "Page", "Runtime", "Network":
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self) -> None:
        self.session = {}
        self.call("Browser.close")
        self.process.communicate(timeout=PATIENCE)

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            more = os.read(ready[0].fileno(), 1 << 20) if ready else b""
            if not more:
                raise ConnectionError("Chromium does not answer")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method: str, **params: Any) -> dict[str, Any]:
        self.sent += 1
        request = {"id": self.sent, "method": method, "params": params}
        self.process.stdin.write(json.dumps(request | self.session).encode())
        self.process.stdin.write(b"\0")
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.sent:
            self.events.append(reply)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def reported(self, method: str) -> list[dict[str, Any]]:
        return [e["params"] for e in self.events if e.get("method") == method]

    def value(self, script: str) -> Any:
        reply = self.call(
            "Runtime.evaluate",
            expression=script,
            returnByValue=True,
            awaitPromise=True,
            userGesture=True,
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description"))
        return reply["result"].get("value")

    def wait_for(self, script: str) -> None:
        wait_until(lambda: self.value(f"Boolean({script})"), script)

    def press(self, key: str, shift: bool = False) -> None:
        code, text = {"Enter": (13, "\r"), "Tab": (9, "")}[key]
        for kind in "keyDown", "keyUp":
            self.call(
                "Input.dispatchKeyEvent",
                type=kind,
                key=key,
                text=text,
                windowsVirtualKeyCode=code,
                modifiers=8 * shift,
            )

    def drop(self, *paths: Path) -> None:
        files = [str(path.absolute()) for path in paths]
        data = {"items": [], "files": files, "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.call(
                "Input.dispatchDragEvent", type=kind, x=9, y=9, data=data
            )

    def choose(self, selector: str, *paths: Path) -> None:
        script = f"document.querySelector({json.dumps(selector)})"
        found = self.call("Runtime.evaluate", expression=script)["result"]
        self.call(
            "DOM.setFileInputFiles",
            objectId=found["objectId"],
            files=[str(path.absolute()) for path in paths],
        )

    def emulate(self, width: int = 1100, scheme: str = "light") -> None:
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=800,
            deviceScaleFactor=1,
            mobile=False,
        )
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)
