import json

import pytest

from game.cli import main


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder: the status, the output (parsed if JSON) and the messages."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status, (out, err) = main([str(word) for word in words]), capsys.readouterr()
        return status, json.loads(out) if out and "--json" in words else out, err

    return run
