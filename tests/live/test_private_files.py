import os
import shutil
import sys
from contextlib import closing

import pytest

from partyuno.live.store import FILE_NAME, Store
from partyuno.web import host_link
from partyuno.web.network.certificate import renew_if_needed

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes.")

PRIVATE = dict.fromkeys([FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "server.lock"], 0o600)


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    return {path.name: path.stat().st_mode & 0o777 for path in folder.iterdir()}


def open_to_all(folder):
    for path in folder.iterdir():
        path.chmod(0o644)


def test_a_new_database_is_private_in_a_folder_that_anyone_can_list(tmp_path):
    tmp_path.chmod(0o755)
    with closing(Store(tmp_path)):
        assert modes(tmp_path) == PRIVATE


def test_the_files_that_a_killed_server_left_become_private(evening, tmp_path):
    night = evening("Ann")
    open_to_all(killed := shutil.copytree(night.folder, tmp_path / "killed"))
    with closing(Store(killed)) as store:
        assert (modes(killed), store.has(night.running.code)) == (PRIVATE, True)


def test_the_host_link_and_the_cameras_key_become_private(tmp_path):
    for _ in ("new", "already there"):
        host_link.write(tmp_path, "link")
        renew_if_needed(tmp_path / "camera.pem", [])
        assert modes(tmp_path) == {host_link.FILE_NAME: 0o600, "camera.pem": 0o600}
        open_to_all(tmp_path)
