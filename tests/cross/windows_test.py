"""Tries the Windows packages in a build folder as a user would: python windows_test.py BUILD

It needs a Windows Python, on Windows or under Wine after `winecfg -v win10`. It installs and
uninstalls for the current user, so it refuses to run where Guesswork is installed.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import winreg
import zipfile
from pathlib import Path

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Guesswork"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Guesswork.lnk")
SAMPLES = Path(__file__).resolve().parent.parent / "programs/files"


def registered(key):
    try:
        return winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
    except FileNotFoundError:
        return None


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it did not happen within a minute"
        time.sleep(0.2)


def is_removed(file):
    """Windows refuses while a program holds the file open."""
    try:
        file.unlink()
    except PermissionError:
        return False
    return True


def setUpModule():
    global home, program
    folder = tempfile.TemporaryDirectory(prefix="课堂 ")
    unittest.addModuleCleanup(folder.cleanup)
    home = Path(folder.name)
    with zipfile.ZipFile(next(build.glob("guesswork-*-windows.zip"))) as archive:
        archive.extractall(home)
    program = home / "Guesswork/guesswork.com"
    (home / "temp").mkdir()
    # Nothing but the package may supply a library.
    os.environ.update(PATH=os.path.dirname(sys.executable), TMP=str(home / "temp"))


def run(*arguments):
    return subprocess.run([program, *arguments], cwd=home, stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", timeout=120)


def report(*arguments):
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def judged(code, *options):
    (home / "作业.py").write_text(code, encoding="utf-8")
    return report("check", "作业.py", "--unconfined", *options)["programs"][0]


class CommandLine(unittest.TestCase):
    def test_only_the_com_has_a_console(self):
        for suffix, subsystem in ((".exe", 2), (".com", 3)):
            image = program.with_suffix(suffix).read_bytes()
            self.assertEqual(image[int.from_bytes(image[60:64], "little") + 92], subsystem)

    def test_chinese_arguments_and_output(self):
        self.assertIn("老虎", run("play", "--game", "twenty", "--items", "老虎,熊猫").stdout)
        failed = run("analyze", "--prior", "picks:沒有.csv", "--lang", "zh_TW")
        self.assertEqual(failed.returncode, 1)
        self.assertRegex(failed.stderr, "沒有.csv.*資料夾")

    def test_encodings(self):
        for encoding, total in (("gbk", "合计"), ("GB18030", "合计"), ("big5", "合計")):
            (home / "选择.csv").write_bytes(f"甲,3\n乙,4\n{total},7\n".encode(encoding))
            options = ("analyze", "--prior", "picks:选择.csv", "--encoding")
            self.assertEqual(report(*options, encoding)["picks"], 2)
        self.assertIn("--encoding", run(*options, "klingon").stderr)

    def test_a_failed_save_keeps_the_older_file(self):
        picture = home / "图.png"
        report("render", "--lang", "zh_CN", "--seed", "1", "-o", picture.name)
        before = picture.read_bytes()
        self.assertEqual(before[1:4], b"PNG")
        with picture.open("rb"):
            self.assertIn("cannot be written", run("render", "--lang", "en", "-o", picture).stderr)
        self.assertEqual(picture.read_bytes(), before)
        self.assertEqual(list(home.glob("图*")), [picture])


class Programs(unittest.TestCase):
    def tearDown(self):
        wait_until(lambda: not list(home.glob("temp/guesswork-*")))

    def test_none_runs_unless_the_teacher_says_so(self):
        mark = home / "ran"
        (home / "b.py").write_text(f"open({ascii(str(mark))}, 'w').close()\ninput('1?')\n")
        call = ("check", "b.py", "--game", "number", "--max", "1")
        refused = run(*call)
        self.assertEqual(refused.returncode, 2)
        self.assertIn("--unconfined", refused.stderr)
        self.assertFalse(mark.exists())
        report(*call, "--unconfined")
        self.assertTrue(mark.exists())

    def test_a_workbook_of_marks_is_written(self):
        report("check", SAMPLES / "right/demo_stuck_in_c.py", "--unconfined", "-o", "成绩.xlsx")
        with zipfile.ZipFile(home / "成绩.xlsx") as workbook:
            self.assertIn(b"demo_stuck_in_c", workbook.read("xl/sharedStrings.xml"))

    def test_right_ones(self):
        self.assertEqual(report("check", SAMPLES / "right/demo_stuck_in_c.py", "--unconfined")
                         ["programs"][0]["verdict"], "correct")
        game = ("--game", "number", "--max", "3")
        code = "for guess in 2, 1, 3:\n    input(f'是 {guess} 吗')\n"
        self.assertEqual(judged(code, *game)["verdict"], "correct")
        # C's library holds its lines back from a pipe.
        code = ("import ctypes, os\nfor guess in b'2', b'1', b'3':\n"
                "    ctypes.cdll.msvcrt.puts(guess)\n    os.read(0, 99)\n")
        self.assertEqual(judged(code, *game, "--command", "python {}")["verdict"], "correct")

    def test_limits_of_python(self):
        for body, reason in (("return sum(range(10 ** 14))", "time"),
                             ("import threading; threading.Event().wait()", "time"),
                             ("x = bytearray(2 ** 30); return sum(x)", "memory"),
                             ("while True: print('x' * 9999)", "output"),
                             ("import os; os.abort()", "abnormal")):
            with self.subTest(body):
                self.assertEqual(judged(f"def find(items, target):\n    {body}\n")["reason"],
                                 reason)

    def test_a_console_program_that_never_guesses_is_stopped(self):
        result = judged("guess = 1\nwhile True: pass\n", "--game", "number", "--max", "1")
        self.assertEqual(result["reason"], "time")

    def test_limits_of_commands(self):
        many = ("import os, subprocess\n"
                "for _ in range(40): subprocess.Popen([os.environ['ComSpec'], '/k', 'rem'],"
                " stdout=subprocess.DEVNULL)\nimport time; time.sleep(60)")
        for code, reason in (("while True: pass", "time"), ("input('Name?')", "no-guess"),
                             ("import os\nwhile True: os.write(2, b'x' * 9999)", "output"),
                             ("exit(3)", "abnormal"), (many, "processes")):
            with self.subTest(code):
                self.assertEqual(judged(code, "--game", "number", "--max", "1",
                                        "--command", "python {}")["reason"], reason)

    def test_a_crash_leaves_no_program_running(self):
        held = home / "held"
        (home / "a.py").write_text(f"f = open({ascii(str(held))}, 'w')\nsum(range(10 ** 14))\n")
        for options in ((), ("--command", "python {}")):
            with subprocess.Popen([program, "check", home / "a.py", "--game", "pay",
                                   "--unconfined", *options],
                                  stderr=subprocess.DEVNULL) as guesswork:
                wait_until(held.exists)
                guesswork.kill()
            wait_until(lambda: is_removed(held))
        # Nothing is left that could remove the programs' folders.
        for folder in home.glob("temp/guesswork-*"):
            shutil.rmtree(folder)


class Installer(unittest.TestCase):
    def test_removes_what_it_made_and_nothing_else(self):
        self.assertIsNone(registered(ENTRY), "Guesswork is installed; uninstall it first")
        folder = home / "程序 Files"
        for _ in range(2):
            setup = next(build.glob("guesswork-*-setup.exe"))
            subprocess.run(f'"{setup}" /S /D={folder}', check=True)
        self.assertTrue(SHORTCUT.exists())
        kind = registered(r"Software\Classes\.guesswork")
        self.assertEqual(registered(rf"Software\Classes\{kind}\shell\open\command"),
                         f'"{folder / "guesswork.exe"}" "%1"')
        self.assertRegex(subprocess.check_output([folder / "guesswork.com", "--version"]),
                         rb"^guesswork \d")
        self.assertFalse((folder / "settings").exists())

        lesson = folder / "fonts/mine.guesswork"
        lesson.write_text("{}")
        subprocess.run([folder / "uninstall.exe", "/S"], check=True)
        wait_until(lambda: registered(ENTRY) is None)
        self.assertEqual(sorted(folder.rglob("*")), [lesson.parent, lesson])
        self.assertFalse(SHORTCUT.exists())
        self.assertIsNone(registered(r"Software\Classes\.guesswork"))
        self.assertIsNone(registered(rf"Software\Classes\{kind}"))


if __name__ == "__main__":
    build = Path(sys.argv.pop(1)).resolve()
    unittest.main()
