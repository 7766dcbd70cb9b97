"""Runs solution.py on each grid that comes in. The protocol is in src/program.rs.

DUNGEON_ENTRY names the method, such as Solution.calculateMinimumHP. For a program it ends in main.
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
from types import CodeType, ModuleType, TracebackType
from typing import Any

# What LeetCode imports for a solution. The modules come last, so that `bisect` is the module.
MODULES = """array datetime io json statistics string re collections heapq bisect copy math random
    itertools functools operator sys typing"""
PRELUDE = "".join(f"from {name} import *\n" for name in [*MODULES.split(), "builtins"])
PRELUDE += "import " + ", ".join(MODULES.split())

*CLASSES, METHOD = os.environ["DUNGEON_ENTRY"].split(".")


def say(message: str) -> None:
    sys.stderr.flush()
    os.write(2, f"\n@dungeon {message:.200}\n".encode())


def code() -> CodeType:
    with open("solution.py", encoding="utf-8") as source:
        return compile(source.read(), "solution.py", "exec")


def load(name: str, prelude: str) -> ModuleType:
    # Dataclasses and pickle look a class's module up by its name.
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = "solution.py"
    exec(prelude, vars(module))
    exec(code(), vars(module))
    return module


def load_without_input() -> ModuleType:
    """Leaves one line as standard input, so that a file which reads it is caught and never waits."""
    bait, writer = os.pipe()
    os.write(writer, b"\n")
    os.close(writer)
    os.dup2(bait, 0)
    try:
        return load("solution", PRELUDE)
    finally:
        if not os.read(bait, 1):
            raise EOFError("the file reads standard input as it loads")


def serve() -> None:
    grids = os.fdopen(os.dup(0))
    owner: Any = load_without_input()
    for name in CLASSES:
        owner = getattr(owner, name, None)
    if not hasattr(owner, METHOD):
        raise NameError(f"Looked for `{os.environ['DUNGEON_ENTRY']}`, but cannot call it.")
    say("ready")

    for sizes in grids:
        rows = int(sizes.split()[0])
        grid = [[int(room) for room in next(grids).split()] for _ in range(rows)]
        began = time.process_time()
        answer = getattr(owner() if CLASSES else owner, METHOD)(grid)
        nanoseconds = 1e9 * (time.process_time() - began)
        say(f"{nanoseconds:.0f} {repr(answer) if isinstance(answer, str) else answer}")


def guard(work: "Callable[[], object]") -> None:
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
os.chdir(os.path.dirname(__file__))
if sys.argv[1:]:
    guard(code)
elif METHOD == "main":
    guard(lambda: load("__main__", ""))
else:
    sys.setrecursionlimit(200_000)
    threading.stack_size(255 << 20)  # Windows allows less than 256 MiB.
    deep = threading.Thread(target=guard, args=[serve])
    deep.start()
    deep.join()
