"""All that depends on the system: limits, and keeping track of processes."""
import sys

if sys.platform == "win32":
    from .child_windows import Child
    from .system_windows import allow_seconds, empty_folder, on_overtime, run_apart
else:
    from .child_posix import Child
    from .system_posix import allow_seconds, empty_folder, on_overtime, run_apart

__all__ = ["Child", "allow_seconds", "empty_folder", "on_overtime", "run_apart"]
