"""CPU time and memory of other processes. Linux only."""

from __future__ import annotations

import os
import resource
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

# Idle worker threads spin, which would count as work.
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "TF_INTRA_OP_PARALLELISM_THREADS", "TF_INTER_OP_PARALLELISM_THREADS"),
    "1",
)


class Cost(NamedTuple):
    cpu: float
    clock: float


def cost_of(command: list[str], folder: Path, env: dict[str, str]) -> Cost:
    """Seconds taken by the command and all its children."""
    before, began = _children_cpu(), time.perf_counter()
    run = subprocess.run(command, cwd=folder, env=os.environ | ONE_THREAD | env, capture_output=True, text=True)
    if run.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{run.stderr[-2000:]}")
    return Cost(_children_cpu() - before, time.perf_counter() - began)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def running(command: list[str], folder: Path, env: dict[str, str], **streams: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, cwd=folder, env=os.environ | ONE_THREAD | env, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def cpu_so_far(pid: int) -> float:
    return time.clock_gettime(~pid << 3 | 2)  # what clock_getcpuclockid(3) gives


def megabytes(pid: int) -> float:
    """Resident now."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6
