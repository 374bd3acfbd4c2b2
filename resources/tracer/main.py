"""Reads the job that python_language.cpp wrote, and serves requests."""
from __future__ import annotations

import json
import os
import site
import sys

from .channel import Channel
from .run import tame_library
from .source import Source, syntax_fault


def serve() -> None:
    with open(os.path.join(sys.path[0], "job.json"), encoding="utf-8") as file:
        job = json.load(file)
    with open(job["file"], encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    # Before the student's files can take the place of library modules.
    if job["plays"]:
        from .play import serve_requests
    else:
        from .search import serve_requests
    channel = Channel()
    home = os.getcwd()
    os.chdir(os.path.dirname(job["file"]) or ".")
    sys.path[:] = [os.getcwd(), home, *job["modules"]]
    site.setquit()
    tame_library()
    try:
        source = Source(text, job["notebook"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.report(**syntax_fault(error))
        return
    serve_requests(channel, job, source)
