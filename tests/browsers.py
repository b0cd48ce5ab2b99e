"""Fixtures for Chromium and for a JupyterLab server of our own. Set CHROMIUM to a browser that is not on PATH."""

import ast
import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 120  # seconds; a kernel may have to compile first
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE * 250)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def open_offline(browser):
    """Opens a file with the network off. The test fails if the page asks for anything else, or throws an error."""
    context, faults = browser.new_context(offline=True, viewport={"width": 1140, "height": 1500}), []

    def open_file(path):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))
        page.goto(path.as_uri())
        page.locator(".copsurvtree h2").wait_for()
        return page

    yield open_file
    context.close()
    assert not faults


class Lab:
    """A JupyterLab tab."""

    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def command(self, name, **arguments):
        self.page.evaluate("([n, a]) => jupyterapp.commands.execute(n, a).then(() => {})", [name, arguments])

    def run_notebook(self, name, *cells):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        self.command("docmanager:open", path=name)
        self.page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'")
        self.command("notebook:run-all-cells")

    def python(self, expression="None", statement=""):
        """Runs `statement` in the notebook's kernel, and returns the value of `expression`."""
        request = {"code": statement, "user_expressions": {"value": f"__import__('json').dumps({expression})"}}
        script = "(r) => jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(r).done"
        reply = self.page.evaluate(script, request)["content"]
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["value"]
        assert value["status"] == "ok", value
        return json.loads(ast.literal_eval(value["data"]["text/plain"]))

    def becomes(self, expression, expected):
        """Waits until Python has heard of what was done in the browser."""
        deadline = time.monotonic() + PATIENCE / 4
        while (value := self.python(expression)) != expected and time.monotonic() < deadline:
            self.page.wait_for_timeout(50)
        assert value == expected


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder, home, token = tmp_path_factory.mktemp("lab"), tmp_path_factory.mktemp("jupyter"), secrets.token_hex()
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | dict.fromkeys(names, str(home)) | {"JUPYTER_TOKEN": token}
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with (home / "log").open("w") as log:
        command = [sys.executable, "-m", "jupyterlab", *options]
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + PATIENCE
        while "is running at" not in (home / "log").read_text():
            assert server.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)
        port = json.loads((home / f"jpserver-{server.pid}.json").read_text())["port"]
        page = browser.new_page(viewport={"width": 1400, "height": 1800})
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"http://127.0.0.1:{port}/lab?token={token}")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("jupyterapp.restored.then(() => {})")
        yield Lab(page, folder)
        page.close()
    finally:
        server.terminate()
        server.wait()
