"""A process and all that it starts, held together in a job object of Windows."""
from __future__ import annotations

import _winapi
import ctypes
import msvcrt
import os
import struct
import subprocess
import time
from ctypes import byref, sizeof

from . import calls_windows as win32
from .limits import MEGABYTE, MOST_PROCESSES, TICK, Usage

MEMBERS, LIMITS = 3, 9  # kinds of information about a job
LIMIT_PROCESSES, LIMIT_JOB_MEMORY, NO_CRASH_DIALOG, KILL_ON_CLOSE = 0x8, 0x200, 0x400, 0x2000
SUSPENDED = 0x4
OPEN_DEVICE = 0x41  # how C's library marks a file that is a console
NOT_WAITING = {1, 2, 3, 6, 7}  # states of a thread that runs, or would if it could
TICKS_PER_SECOND = 10_000_000


def _start_suspended(words: list[str], streams: list[int]) -> win32.Started:
    handles = [msvcrt.get_osfhandle(stream) for stream in streams]
    # C's library takes its files from this block. Told of a pipe, it would hold its lines back.
    files = struct.pack("=i3B", 3, *[OPEN_DEVICE] * 3) + struct.pack("3P", *handles)
    startup = win32.Startup(size=sizeof(win32.Startup), flags=subprocess.STARTF_USESTDHANDLES,
                            files_size=len(files), files=files, streams=tuple(handles))
    program = os.path.abspath(words[0]) if os.path.dirname(words[0]) else words[0]
    line = ctypes.create_unicode_buffer(subprocess.list2cmdline([program, *words[1:]]))
    started = win32.Started()
    try:
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        win32.create_process(None, line, None, None, True,
                             SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP, None, None, startup,
                             started)
    finally:
        for handle in handles:
            os.set_handle_inheritable(handle, False)
    return started


class Job:
    """Windows ends its processes with this one, however that ends."""

    def __init__(self, words: list[str], streams: list[int], megabytes: int) -> None:
        self._most_memory = megabytes * MEGABYTE
        self._spent: dict[int, int] = {}
        self._job = win32.create_job(None, None)
        limits = win32.JobLimits(
            flags=LIMIT_PROCESSES | LIMIT_JOB_MEMORY | NO_CRASH_DIALOG | KILL_ON_CLOSE,
            processes=2 * MOST_PROCESSES, job_memory=self._most_memory)
        win32.set_job(self._job, LIMITS, byref(limits), sizeof(limits))
        started = _start_suspended(words, streams)
        self._process = started.process
        try:
            win32.assign_to_job(self._job, self._process)
        except OSError:
            _winapi.TerminateProcess(self._process, 1)
            raise
        win32.resume_thread(started.thread)
        _winapi.CloseHandle(started.thread)

    def close(self) -> None:
        win32.end_job(self._job, 1)
        # Until they are gone, they keep their folder from being removed.
        self.ending(10)
        for _ in range(100):
            if not self._members():
                break
            time.sleep(TICK)
        _winapi.CloseHandle(self._process)
        _winapi.CloseHandle(self._job)

    def ending(self, seconds: float = 0) -> str | None:
        """None while it runs, and empty if it ended well."""
        if _winapi.WaitForSingleObject(self._process, int(1000 * seconds)) != 0:
            return None
        code = _winapi.GetExitCodeProcess(self._process)
        if code == 0:
            return ""
        return f"exit {code}" if code < 1 << 16 else f"exit 0x{code:X}"

    def usage(self) -> Usage:
        members = self._members()
        before = sum(self._spent.values())
        awake = too_big = False
        for process, threads in win32.all_processes():
            if process.id in members:
                self._spent[process.id] = max(self._spent.get(process.id, 0), sum(process.times))
                awake = awake or any(thread.state in NOT_WAITING for thread in threads)
                too_big = too_big or process.peak_memory > self._most_memory
        spent = sum(self._spent.values())
        return Usage(members, spent / TICKS_PER_SECOND, not awake and spent == before, too_big)

    def _members(self) -> list[int]:
        members = win32.JobMembers()
        win32.query_job(self._job, MEMBERS, byref(members), sizeof(members), None)
        return list(members.ids[:members.listed])
