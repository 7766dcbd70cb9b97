"""Runs solution.py on each grid that comes in. The protocol is in src/program.rs."""

import os
import sys
import threading
import traceback
from collections import deque
from types import TracebackType
from typing import Any, Deque, Dict

# What LeetCode imports for a solution. The modules come last, so that `bisect` is the module.
MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing"
PRELUDE = "".join(f"from {name} import *\n" for name in MODULES.split() + ["builtins"])
PRELUDE += "import " + ", ".join(MODULES.split())


def say(message: object) -> None:
    sys.stderr.flush()
    os.write(2, f"\n@dungeon {message!s:.200}\n".encode())


def serve() -> None:
    scope: Dict[str, Any] = {"__name__": "solution"}
    exec(PRELUDE, scope)
    with open("solution.py", encoding="utf-8") as source:
        exec(compile(source.read(), "solution.py", "exec"), scope)
    if not hasattr(scope.get("Solution"), "calculateMinimumHP"):
        raise NameError("expected a class Solution with a method calculateMinimumHP")
    say("ready")

    for sizes in sys.stdin:
        rows = int(sizes.split()[0])
        grid = [[int(room) for room in next(sys.stdin).split()] for _ in range(rows)]
        answer = scope["Solution"]().calculateMinimumHP(grid)
        say(repr(answer) if isinstance(answer, str) else answer)


def main() -> None:
    try:
        serve()
    except Exception as error:
        # Leave out this file's frames, and all but the end of a deep recursion.
        last: Deque[TracebackType] = deque(maxlen=3)
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename != __file__:
                last.append(trace)
            trace = trace.tb_next
        error.__traceback__ = last[0] if last else None
        traceback.print_exception(type(error), error, error.__traceback__, limit=3, chain=False)
        sys.stderr.flush()
        os._exit(1)


sys.setrecursionlimit(200_000)
threading.stack_size(512 << 20)
deep = threading.Thread(target=main)
deep.start()
deep.join()
