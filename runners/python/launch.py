"""Runs the file that its first argument names. The second lists the student's own packages, with commas.

Python's exit status cannot tell an uncaught exception from sys.exit(1), or from a Python that never started, so this
says which on standard error.
"""
import os
import sys
from importlib.machinery import ModuleSpec


class OwnPackages:
    """Files are stored without their folders, so each of the student's packages is the program's folder."""

    def __init__(self, names, folder):
        self.names = names
        self.folder = folder

    def find_spec(self, name, path=None, target=None):
        if name not in self.names:
            return None
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [self.folder]
        return spec


def run(path):
    program = type(sys)("__main__")
    program.__file__ = path
    sys.modules["__launcher__"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    exec(code, program.__dict__)


def message_of(thrown, folder):
    """Runs none of the student's code, as str() might."""
    if type(thrown).__module__ != "builtins":
        return ""
    if isinstance(thrown, FileNotFoundError):
        message = thrown.filename
    else:
        message = thrown.args[0] if len(thrown.args) == 1 else None
    if type(message) is not str:
        return ""
    # The folder has another name on each run.
    short = message.replace(folder + os.sep, "")[:150]
    return "".join(character if character.isprintable() else " " for character in short)


def frames_of(thrown, folder):
    """The innermost calls in the program's folder, innermost first."""
    entries = []
    entry = thrown.__traceback__
    while entry is not None:
        entries.append(entry)
        entry = entry.tb_next
    frames = []
    for entry in reversed(entries):
        path = entry.tb_frame.f_code.co_filename
        if path.startswith(folder + os.sep):
            frames.append("at %d %s" % (entry.tb_lineno or 0, os.path.basename(path)))
        if len(frames) == 40:
            break
    return frames


def tell_where(grader, thrown, kinds, folder):
    """For a hint. It must not change how the program ends, or push earlier lines out of the 4 KiB that are kept."""
    try:
        lines = ["cause " + " ".join(kinds), "message " + message_of(thrown, folder)] + frames_of(thrown, folder)
        report = "".join("boggle-grader: %s\n" % line for line in lines).encode(errors="replace")
        os.write(grader, report[: report.rfind(b"\n", 0, 2500) + 1])
    except Exception:
        pass


def launch():
    grader = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.write(grader, b"\nboggle-grader: started\n")

    folder = os.getcwd()
    del sys.argv[0]
    sys.meta_path.append(OwnPackages(sys.argv.pop(1).split(","), folder))
    sys.path[0] = folder
    sys.setrecursionlimit(20000)
    # Given up to make room for the report, when the program has used all its memory.
    reserve = bytearray(1 << 20)
    try:
        run(os.path.join(folder, sys.argv[0]))
    except SystemExit:
        raise
    except BaseException as thrown:
        del reserve
        kinds = [kind.__name__ for kind in type(thrown).__mro__ if kind.__module__ == "builtins"]
        os.write(grader, ("\nboggle-grader: uncaught %s\n" % " ".join(kinds)).encode())
        tell_where(grader, thrown, kinds, folder)
        # Python then flushes whatever the program has wrapped standard output in.
        sys.exit(1)


launch()
