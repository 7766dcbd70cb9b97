"""Runs a Python solution on each grid that comes in. The protocol is in src/trying/program.rs.

With an argument, it only checks the file's syntax.
"""

# Running the user's code, and reporting whatever it raises, is this file's whole job.
# ruff: noqa: S102, BLE001

import os
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import PathFinder
from numbers import Real
from types import CodeType, ModuleType, TracebackType
from typing import Any

# What LeetCode imports for a solution. The modules come last, so that `bisect` is the module.
MODULES = """array datetime io json statistics string re collections heapq bisect copy math random
    itertools functools operator sys typing"""
PRELUDE = "".join(f"from {name} import *\n" for name in [*MODULES.split(), "builtins"])
PRELUDE += "import " + ", ".join(MODULES.split())

SOLUTION = os.environ["DUNGEON_SOLUTION"]

# The folder of the solution's helpers.
HOME = os.environ["DUNGEON_HOME"]

# The method's whole name, such as Solution.calculateMinimumHP.
ENTRY = os.environ.get("DUNGEON_ENTRY", "")
*CLASSES, METHOD = ENTRY.split(".")

# What the method takes, such as "grid, rows, cols". It is empty for a whole program.
ARGUMENTS = os.environ.get("DUNGEON_ARGUMENTS", "")

# How a file's own tests or entry point end, when they run unguarded as the file loads.
OWN_ENDINGS = (SystemExit, AssertionError, OSError)


def say(message: str) -> None:
    sys.stderr.flush()
    os.write(2, f"\n@dungeon {message:.200}\n".encode())


def code() -> CodeType:
    # As text, so that Python ignores a `coding` line: the judge has saved the file as UTF-8.
    with open(SOLUTION, encoding="utf-8") as source:
        return compile(source.read(), SOLUTION, "exec")


def new_module(name: str, prelude: str) -> ModuleType:
    # Dataclasses and pickle look a class's module up by its name.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = SOLUTION
    exec(prelude, vars(module))

    # A helper may be imported as `grid`, as `.grid`, or through its folder's name as `hw3.grid`.
    sys.path.insert(0, HOME)
    for package in ["dungeon_folder", os.path.basename(HOME) or "/"]:
        if not PathFinder.find_spec(package):
            sys.modules.setdefault(package, package_of_folder(package))
    module.__package__ = "dungeon_folder"
    return module


def package_of_folder(name: str) -> ModuleType:
    package = ModuleType(name)
    package.__path__ = [HOME]
    return package


def owner_of_method(module: ModuleType) -> Any:
    """The class or module that has the method, or None."""
    owner: Any = module
    for name in CLASSES:
        owner = getattr(owner, name, None)
    return owner if hasattr(owner, METHOD) else None


def load_method() -> Any:
    """Runs the file, and returns the owner of the method.

    Standard input is one empty line, so that a file which reads it never waits, and is noticed.
    """
    bait, writer = os.pipe()
    os.write(writer, b"\n")
    os.close(writer)
    os.dup2(bait, 0)
    module = new_module("dungeon_solution", PRELUDE)
    try:
        exec(code(), vars(module))
    except (Exception, SystemExit) as error:
        has_read_input = not os.read(bait, 1)
        is_own_ending = has_read_input or isinstance(error, OWN_ENDINGS)
        if not is_own_ending or owner_of_method(module) is None:
            raise
    owner = owner_of_method(module)
    if owner is None:
        raise NameError(f"Looked for `{ENTRY}`, but cannot call it.")
    return owner


def serve() -> None:
    grids = os.fdopen(os.dup(0))
    owner = load_method()
    say("ready")

    for sizes in grids:
        rows, cols = map(int, sizes.split())
        grid = [[int(room) for room in next(grids).split()] for _ in range(rows)]
        values = {"grid": grid, "rows": rows, "cols": cols}
        arguments = [values[name] for name in ARGUMENTS.split(", ")]
        began = time.process_time()
        answer = getattr(owner() if CLASSES else owner, METHOD)(*arguments)
        nanoseconds = 1e9 * (time.process_time() - began)
        say(f"{nanoseconds:.0f} {answer if isinstance(answer, Real) else repr(answer)}")


def allow_recursion_through_c() -> None:
    """Lets this thread recurse deeply through `@cache`, `min` and other functions written in C.

    Python 3.12 and 3.13 count those calls apart, against a limit that `setrecursionlimit` does not
    reach. Each `Py_LeaveRecursiveCall` takes one off the count.
    """
    if (3, 12) <= sys.version_info < (3, 14):
        with suppress(ImportError):  # Python can be built without ctypes.
            from ctypes import pythonapi

            for _ in range(10_000):
                pythonapi.Py_LeaveRecursiveCall()


def guard(work: "Callable[[], object]") -> None:
    allow_recursion_through_c()
    try:
        work()
    except Exception as error:
        # Leave out this file's frames, and all but the end of a deep recursion.
        last: deque[TracebackType] = deque(maxlen=3)
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename != __file__:
                last.append(trace)
            trace = trace.tb_next
        error.__traceback__ = last[0] if last else None
        traceback.print_exception(type(error), error, error.__traceback__, limit=3, chain=False)
        sys.stderr.flush()
        os._exit(1)


# Python was started in the user's folder, where the solution is to leave no files.
os.chdir(os.path.dirname(SOLUTION))
if sys.argv[1:]:
    guard(code)
elif not ARGUMENTS:
    guard(lambda: exec(code(), vars(new_module("__main__", ""))))
else:
    sys.setrecursionlimit(200_000)
    threading.stack_size(255 << 20)  # Windows allows less than 256 MiB.
    deep = threading.Thread(target=guard, args=[serve])
    deep.start()
    deep.join()
