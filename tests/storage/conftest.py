import errno
import os

import pytest


class Disk:
    full = False


@pytest.fixture
def disk(monkeypatch):
    """While it is `full`, data is taken and then refused, as by a real one."""
    disk, fsync = Disk(), os.fsync

    def refusing(descriptor):
        if disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", refusing)
    return disk
