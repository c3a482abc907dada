import json
import os
import re
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from lab.host import tools
from lab.host.cli import main

ROOT = tools.PACKAGE.parent


def failure(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 1
    return capsys.readouterr().err


def test_a_taken_port_is_named(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in failure(
            capsys, "serve", "--port", port, "--out", tmp_path
        )


def test_a_missing_node_is_named(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 20" in failure(capsys, "build", "--out", tmp_path / "site")


def test_a_wheel_with_the_wrong_hash_is_refused(tmp_path, monkeypatch):
    pins = tmp_path / "pins.txt"
    pins.write_text(f"segno==1.6.6 --hash=sha256:{'0' * 64}\n")
    monkeypatch.setattr(tools, "BROWSER_WHEELS", pins)
    monkeypatch.setenv("MANGO_LANE_CACHE", str(tmp_path / "cache"))
    with pytest.raises(tools.LabError, match="DO NOT MATCH THE HASHES"):
        tools.browser_packages()
    assert not list((tmp_path / "cache").iterdir())


@pytest.mark.parametrize("command", [["build", "--out"], ["init"]])
def test_someone_else_s_folder_is_left_alone(capsys, tmp_path, command):
    (tmp_path / "index.html").write_text("mine")
    assert str(tmp_path) in failure(capsys, *command, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_keeps_added_files_and_a_zip_holds_the_site(tmp_path):
    out, archive = tmp_path / "site", tmp_path / "lab.zip"
    assert main(["build", "--out", str(out)]) == 0
    (out / "CNAME").write_text("lab.example.org")
    assert main(["build", "--out", str(out), "--zip", str(archive)]) == 0
    built = json.loads((out / "built-files.json").read_text())
    assert {"CNAME", "index.html", *built} <= set(zipfile.ZipFile(archive).namelist())


def test_the_site_carries_its_notices_and_no_machine_path(site):
    notices = (site / "third-party-notices.txt").read_text("utf-8")
    for name in ["Pyodide", "PYTHON SOFTWARE", "numpy", "lit-html", "fraunces", "segno", "workbox"]:
        assert name in notices
    for path in [site / "index.html", *site.glob("assets/*.js")]:
        assert str(ROOT) not in path.read_text("utf-8")


def test_an_installed_wheel_serves_the_lab_from_anywhere(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
    wheel = next(tmp_path.glob("mango_lane_lab-*.whl"))
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "to", wheel], check=True)
    # Marked, to show that the installed copy is the one that is served.
    template = tmp_path / "to/lab/host/site/index.html"
    template.write_text(template.read_text("utf-8").replace("<body>", "<body installed>"), "utf-8")
    # The host's own packages lie beside it, and must stay out of the browser's runtime.
    (tmp_path / "to/segno.py").write_text("raise ImportError('this one belongs to the host')")
    with (tmp_path / "to/lab/errors.py").open("a") as source:
        source.write(f"# {tmp_path}, so that no cached runtime will do\n")
    with subprocess.Popen(
        [sys.executable, tmp_path / "to/bin/mango-lane", "serve", "--port", "0"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "to")},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = urllib.request.urlopen(address).read().decode()
            wasm = urllib.request.urlopen(address + re.search(r"runtime/[\w-]+\.wasm", page)[0])
        finally:
            server.terminate()
    assert "<body installed>" in page
    assert wasm.headers["Content-Type"] == "application/wasm"
