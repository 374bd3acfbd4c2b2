"""Chooses how to run the program of one job."""
from __future__ import annotations

import base64

from . import system
from .channel import Channel, Message


def serve(job: Message) -> None:
    channel = Channel(job["token"])
    content = base64.b64decode(job["content"])
    with system.empty_folder(job):
        if job["command"]:
            from .command import serve_command
            serve_command(channel, job, content)
        else:
            system.run_apart(channel, job, lambda: serve_python(channel, job, content))


def serve_python(channel: Channel, job: Message, content: bytes) -> None:
    from .source import Source, syntax_fault
    try:
        source = Source(content, job["notebook"])
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        channel.send(**syntax_fault(error))
        return
    if job["console"]:
        from .script import serve_script
        serve_script(channel, job, source)
    else:
        from .search import serve_search
        serve_search(channel, job, source)
