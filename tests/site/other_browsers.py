"""The system's Firefox and WebKit, driven by Selenium, which never downloads a browser here.

Each sends all but loopback to a proxy, which is our own host, so it reaches nothing else.
"""

import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import ReadTimeoutError

PATIENCE = 60  # seconds


def program(*names):
    """The first of these on PATH. Without one the test is skipped, or fails where CI says so."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        stop = pytest.fail if os.environ.get("RULEBOOK_REQUIRE_BROWSER") else pytest.skip
        stop(f"This test needs {names[0]} on PATH: see 'Browsers' in docs/site.md")
    return found


class Marionette:
    """Takes Selenium's commands straight to Firefox, since Debian has no geckodriver."""

    RENAMED: ClassVar = {
        "actions": "PerformActions",
        "clearElement": "ElementClear",
        "clickElement": "ElementClick",
        "get": "Navigate",
        "getCurrentUrl": "GetCurrentURL",
        "goBack": "Back",
        "screenshot": "TakeScreenshot",
        "sendKeysToElement": "ElementSendKeys",
        "w3cExecuteScript": "ExecuteScript",
    }

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()  # its greeting

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        name = self.RENAMED.get(command, command[0].upper() + command[1:])
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            return {"status": error["error"], "value": error}
        return result if isinstance(result, dict) and "value" in result else {"value": result}


@contextmanager
def started(*line, **streams):
    with subprocess.Popen(line, stderr=subprocess.DEVNULL, **streams) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(proxy_port):
    browser = program("firefox-esr", "firefox")
    settings = {
        "marionette.port": 0,
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
    }
    for scheme in ("http", "ssl"):
        settings[f"network.proxy.{scheme}"] = "127.0.0.1"
        settings[f"network.proxy.{scheme}_port"] = proxy_port
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in settings.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        with started(browser, "--headless", "--marionette", "--no-remote", "--profile", profile):
            file = Path(profile, "MarionetteActivePort")
            port = WebDriverWait(file, PATIENCE).until(lambda f: f.exists() and f.read_text())
            with socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE) as connection:
                driver = webdriver.Remote(Marionette(connection), options=ArgOptions())
                driver.file_detector = UselessFileDetector()  # the browser can read our files
                yield driver


@contextmanager
def virtual_display():
    line = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with started(*line, "-noreset", stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


@contextmanager
def webkit(proxy_port):
    """WebKitGTK has the engine of Safari. It has no headless mode."""
    driver_program = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    address = f"127.0.0.1:{proxy_port}"
    proxies = {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
    options.proxy = Proxy({"proxyType": "manual", **proxies})
    with virtual_display() as display:
        environment = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11"}
        for attempts_left in (2, 1, 0):
            service = webdriver.WebKitGTKService(driver_program, env=environment)
            service.start()
            config = ClientConfig(service.service_url, timeout=2 * PATIENCE)
            try:
                driver = webdriver.Remote(
                    service.service_url, options=options, client_config=config
                )
                break
            except ReadTimeoutError:  # it can crash as it starts, and its driver then waits on
                service.process.kill()
                if not attempts_left:
                    raise
        driver.file_detector = UselessFileDetector()
        try:
            with driver:
                yield driver
        finally:
            service.stop()


class Tab:
    """A browser's window. Whatever is asked of the page is waited for."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE, 0.1, [StaleElementReferenceException])

    def open(self, address):
        self.driver.get(
            "about:blank"
        )  # or an address that differs only in its anchor is not loaded
        self.driver.get(address)

    def find(self, selector, text=""):
        """The first element that matches and shows this text."""

        def found(driver):
            matches = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((m for m in matches if m.is_displayed() and text in m.text), None)

        return self.wait.until(found, f"No {selector} shows {text!r}")

    def click(self, selector, text=""):
        element = self.find(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
