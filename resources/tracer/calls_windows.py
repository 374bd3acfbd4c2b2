"""The calls and structures of Windows that Python's library does not offer."""
from __future__ import annotations

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int64, c_size_t, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPVOID, LPWSTR, WORD
from typing import Any, Callable, Iterator

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)


def _call(name: str, result: Any, *arguments: Any) -> Callable[..., Any]:
    """The function raises OSError where Windows returns 0."""
    def check(value: Any, *_: Any) -> Any:
        if not value:
            raise ctypes.WinError(ctypes.get_last_error())
        return value

    function = _kernel[name]
    function.restype, function.argtypes, function.errcheck = result, arguments, check
    return function


class JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""
    _fields_ = [("times", c_int64 * 2), ("flags", DWORD), ("working_set", c_size_t * 2),
                ("processes", DWORD), ("affinity", c_size_t), ("classes", DWORD * 2),
                ("transfers", c_int64 * 6), ("process_memory", c_size_t),
                ("job_memory", c_size_t), ("peaks", c_size_t * 2)]


class JobMembers(ctypes.Structure):
    """JOBOBJECT_BASIC_PROCESS_ID_LIST"""
    _fields_ = [("assigned", DWORD), ("listed", DWORD), ("ids", c_size_t * 1024)]


class Startup(ctypes.Structure):
    """STARTUPINFOW"""
    _fields_ = [("size", DWORD), ("names", LPWSTR * 3), ("window", DWORD * 7), ("flags", DWORD),
                ("show", WORD), ("files_size", WORD), ("files", c_char_p),
                ("streams", HANDLE * 3)]


class Started(ctypes.Structure):
    """PROCESS_INFORMATION"""
    _fields_ = [("process", HANDLE), ("thread", HANDLE), ("ids", DWORD * 2)]


class ProcessState(ctypes.Structure):
    """SYSTEM_PROCESS_INFORMATION. Its threads follow it."""
    _fields_ = [("next", DWORD), ("threads", DWORD), ("history", c_int64 * 4),
                ("times", c_int64 * 2), ("name_and_priority", c_size_t * 3), ("id", c_size_t),
                ("parent", c_size_t), ("counts", DWORD * 2), ("addresses", c_size_t * 4),
                ("peak_memory", c_size_t), ("memory", c_size_t * 8), ("transfers", c_int64 * 6)]


class ThreadState(ctypes.Structure):
    """SYSTEM_THREAD_INFORMATION"""
    _fields_ = [("times", c_int64 * 3), ("waited", DWORD), ("start_and_ids", c_size_t * 3),
                ("priorities_and_switches", DWORD * 3), ("state", DWORD), ("reason", DWORD)]


create_job = _call("CreateJobObjectW", HANDLE, LPVOID, LPCWSTR)
set_job = _call("SetInformationJobObject", BOOL, HANDLE, DWORD, LPVOID, DWORD)
query_job = _call("QueryInformationJobObject", BOOL, HANDLE, DWORD, LPVOID, DWORD, LPVOID)
assign_to_job = _call("AssignProcessToJobObject", BOOL, HANDLE, HANDLE)
end_job = _call("TerminateJobObject", BOOL, HANDLE, DWORD)
create_process = _call("CreateProcessW", BOOL, LPCWSTR, LPWSTR, LPVOID, LPVOID, BOOL, DWORD,
                       LPVOID, LPCWSTR, POINTER(Startup), POINTER(Started))
resume_thread = _call("ResumeThread", DWORD, HANDLE)
set_error_mode = _kernel.SetErrorMode


def all_processes() -> Iterator[tuple[ProcessState, list[ThreadState]]]:
    size = DWORD(1 << 18)
    while True:
        data = ctypes.create_string_buffer(2 * size.value)
        status = ctypes.windll.ntdll.NtQuerySystemInformation(5, data, len(data), byref(size))
        if status >= 0:
            break
        if size.value <= len(data):
            raise OSError(f"NtQuerySystemInformation: {status}")
    offset = 0
    while True:
        process = ProcessState.from_buffer(data, offset)
        yield process, list((ThreadState * process.threads).from_buffer(
            data, offset + sizeof(process)))
        if not process.next:
            return
        offset += process.next
