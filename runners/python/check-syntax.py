"""Checks the syntax of the files that its arguments name, and of every file in the folder that they import.

Prints each mistake as a compiler would, and exits with 1. Otherwise it writes needs.json: the files that the program
may use, and the names by which it imports them as packages.
"""
import ast
import importlib.util
import json
import os
import sys

modules = {name[:-3] for name in os.listdir(".") if name.endswith(".py")}


def is_in_library(name):
    """The folder is not on this script's own path."""
    try:
        return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def imports_in(tree):
    """Each as a list of the parts of its name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name.split(".")
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield (node.module.split(".") if node.module else []) + [alias.name]


def parse(file):
    """Gives None after printing the mistake."""
    with open(file, "rb") as opened:
        source = opened.read()
    try:
        compile(source, file, "exec")
        return ast.parse(source, file)
    except SyntaxError as error:
        print("%s:%d: error: %s: %s" % (file, error.lineno or 1, type(error).__name__, error.msg))
        if error.text:
            print("    " + error.text.strip("\r\n"))
    except (ValueError, RecursionError, MemoryError) as error:
        print("%s:1: error: %s: %s" % (file, type(error).__name__, error))
    return None


def check(roots):
    needed = list(roots)
    packages = set()
    for file in needed:
        tree = parse(file)
        if tree is None:
            sys.exit(1)
        for parts in imports_in(tree):
            at = next((index for index, part in enumerate(parts) if part in modules), None)
            if at is None or (at > 0 and is_in_library(parts[0])):
                continue
            packages.update(".".join(parts[:end]) for end in range(1, at + 1))
            if parts[at] + ".py" not in needed:
                needed.append(parts[at] + ".py")

    # The rest may be imported by a computed name. One called copy.py would take the place of the library's.
    harmless = [name + ".py" for name in modules if "." not in name and not is_in_library(name)]
    with open("needs.json", "w") as file:
        json.dump({"files": sorted(set(needed + harmless)), "packages": sorted(packages)}, file)


check(sys.argv[1:])
