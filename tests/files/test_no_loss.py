"""The input, the output and the status all survive what goes on around a run."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import symlink

ROYAL, BAD = "Ah Kh Qh Jh Th", "Ah Ah Qh Jh Th"
HANDRANK = [sys.executable, "-m", "handrank"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and a shell")


@pytest.mark.parametrize("name", ["in.txt", "./in.txt", "soft.txt", "hard.txt"])
@pytest.mark.parametrize("command, text", [("rank --summary", ROYAL), ("equity", '{"players": ["AA", "KK"]}')])
def test_an_output_without_the_rows_does_not_replace_them(run, command, text, name):
    Path("in.txt").write_text(text)
    if link := {"soft.txt": symlink, "hard.txt": os.link}.get(name):
        link("in.txt", name)
    assert "is the input" in run(*command.split(), "-f", "in.txt", "-o", name, status=2).stderr
    assert Path(name).read_text() == text


def test_a_row_that_is_passed_over_is_not_lost(run):
    text = f"name,hand,stake\na,{ROYAL},5\nTotal,,5\n"
    Path("in.csv").write_text(text)
    run("rank", "-f", "in.csv", "-o", "in.csv", status=2)
    assert (Path("in.csv").read_text(), os.listdir()) == (text, ["in.csv"])


def test_a_workbook_is_not_replaced_by_one_of_its_sheets(run):
    run("rank", "-f", "-", "-o", "in.xlsx", stdin=ROYAL)
    assert "is the input" in run("rank", "-f", "in.xlsx", "-o", "in.xlsx", status=2).stderr


@posix
@pytest.mark.parametrize("rest", ["-f - --summary -o in.txt < in.txt", "-f in.txt >> in.txt"])
def test_redirection_does_not_hide_the_input(tmp_path, rest):
    (tmp_path / "in.txt").write_text(ROYAL)
    done = subprocess.run(["sh", "-c", f'"$@" rank {rest}', "sh", *HANDRANK], cwd=tmp_path, capture_output=True)
    assert (done.returncode, (tmp_path / "in.txt").read_text()) == (2, ROYAL)


@posix
@pytest.mark.parametrize("closing", ["", "2>&-"])
@pytest.mark.parametrize(
    "command, status, lines",
    [
        ("rank -f bad.csv --keep-going -o out", 2, 3),
        ("rank -f titled.csv -o out", 0, 2),
        ("range 'AJs 50%' --json > out", 0, 1),
        ("rank -f bad.csv > out", 2, 1),
        ("rank --no-such-option > out", 2, 0),
    ],
)
def test_nobody_need_read_standard_error(tmp_path, closing, command, status, lines):
    (tmp_path / "bad.csv").write_text(f"hand\n{BAD}\n{ROYAL}\n")
    (tmp_path / "titled.csv").write_text(f"Tuesday\nid,hand\n1,{ROYAL}\n")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(["sh", "-c", f'"$@" {command} {closing}', "sh", *HANDRANK], cwd=tmp_path, stderr=writer)
    os.close(writer)
    assert (done.returncode, len((tmp_path / "out").read_text().splitlines())) == (status, lines)


@posix
@pytest.mark.parametrize(
    "name, output, ignored",
    [
        ("SIGHUP", "x.csv", False),
        ("SIGQUIT", "x.xlsx", False),
        ("SIGTERM", "x.parquet", False),
        ("SIGHUP", "x.csv", True),
    ],
)
def test_a_signal_leaves_no_part_file_unless_it_is_ignored(tmp_path, name, output, ignored):
    number = getattr(signal, name)
    with subprocess.Popen(
        [*HANDRANK, "rank", "-f", "-", "-o", tmp_path / output],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_IGN if ignored else signal.SIG_DFL),
    ) as process:
        process.stdin.write(f"{ROYAL}\n".encode() * 10_000)
        process.stdin.flush()
        while not os.listdir(tmp_path) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(number)
    assert (process.returncode, os.listdir(tmp_path)) == ((0, [output]) if ignored else (128 + number, []))


def test_a_platform_may_lack_a_signal():
    script = "import signal; vars(signal).pop('SIGHUP', None); from handrank.cli.main import main; main()"
    assert subprocess.run([sys.executable, "-c", script, "games"], capture_output=True).returncode == 0
