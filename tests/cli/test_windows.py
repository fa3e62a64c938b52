"""What Windows does differently with files, pipes and arguments. Most of it must hold on every platform."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

ROYAL = "Ah Kh Qh Jh Th"
HANDRANK = [sys.executable, "-m", "handrank"]
windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")


@pytest.mark.parametrize("name", ["h.csv", "h.csv.gz", "h.jsonl"])
@pytest.mark.parametrize("command", [["rank"], ["showdown", "--players", 2]])
def test_the_output_replaces_its_input(run, command, name):
    text = f"hand\n{ROYAL}\n" if command == ["rank"] else "AhKd AsQd Ac9s7h4d2c\n"
    Path(name).write_text(text)
    run(*command, "-f", name, "-o", f"other-{name}")
    run(*command, "-f", name, "-o", name)
    assert Path(name).stat().st_size == Path(f"other-{name}").stat().st_size != len(text)
    assert sorted(os.listdir()) == [name, f"other-{name}"]


@windows
def test_an_output_that_is_open_elsewhere_is_kept(run):
    Path("out.csv").write_text("earlier")
    with open("out.csv"):
        assert "has it open" in run("rank", "-f", "-", "-o", "out.csv", stdin=ROYAL, status=2).stderr
    assert (Path("out.csv").read_text(), os.listdir()) == ("earlier", ["out.csv"])


def test_a_failure_over_a_read_only_output_leaves_no_part_file(run):
    Path("out.csv").write_text("earlier")
    Path("out.csv").chmod(stat.S_IREAD)
    run("rank", "-f", "-", "-o", "out.csv", stdin=f"{ROYAL}\nAh Ah Qh Jh Th\n", status=2)
    assert os.listdir() == ["out.csv"]


def test_the_output_may_be_the_null_device(run):
    run("rank", "-f", "-", "-o", os.devnull, stdin=ROYAL)
    assert os.listdir() == []


@pytest.mark.parametrize("command, status", [("games", 0), ("deal --json", 0), ("rank -f -", 0), ("--help", 1)])
def test_a_pipe_that_nobody_reads_brings_no_message(command, status):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*HANDRANK, *command.split()], input=ROYAL.encode(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, b"")


@windows
@pytest.mark.parametrize("chosen, encoding", [("", "utf-8"), ("cp1250", "cp1250")])
def test_pipes_get_utf_8_unless_the_user_chooses(monkeypatch, chosen, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    named = subprocess.run([*HANDRANK, "equity", "AsAd", "KsKd", "--names", "Łukasz,Jiří"], capture_output=True)
    assert "Łukasz".encode(encoding) in named.stdout
    assert "Łódź".encode(encoding) in subprocess.run([*HANDRANK, "rank", "-f", "Łódź"], capture_output=True).stderr


def test_an_argument_is_not_a_pattern_for_files(tmp_path):
    (tmp_path / "AA").touch()
    done = subprocess.run([*HANDRANK, "rank", "-f", "A?"], cwd=tmp_path, capture_output=True)
    assert b"cannot read A?" in done.stderr
