def knightline_launch(environment, only_compiles):
    """Does what starting and ending `python knightline_main.py` would, in a Python that goes on running."""
    import _io, atexit, gc, os, random, runpy, sys, traceback
    status_file = os.path.abspath(".status")
    os.environ.update(environment)
    random.seed()
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False)
    sys.argv = ["/build/knightline_main.py", "signals"]
    status = 0
    try:
        if only_compiles:
            compile(open("/build/solution.py", encoding="utf-8").read(), "solution.py", "exec")
        else:
            runpy.run_path(sys.argv[0], run_name="__main__")
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        traceback.print_exception(error, limit=0)
        status = 1
    try:
        atexit._run_exitfuncs()
        for stream in [sys.stdout] + [each for each in gc.get_objects() if isinstance(each, _io._IOBase)]:
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # It is closed.
        with open(status_file, "w") as file:
            file.write(str(status))
    except MemoryError:
        os._exit(1)


def knightline_prepare():
    # Imported once, here, so that no run pays for them.
    import array, atexit, bisect, collections, copy, dataclasses, datetime, enum, functools, gc, heapq, io, itertools, json, linecache, math
    import operator, pkgutil, queue, random, re, runpy, statistics, string, sys, threading, traceback, types, typing
    atexit._clear()
    sys.dont_write_bytecode = True
    # There are no signals and no threads. A solution starts a thread only for its larger stack.
    sys.modules["faulthandler"] = types.SimpleNamespace(enable=lambda: None)
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    gc.freeze()  # A run then looks only at its own objects.


knightline_prepare()
