"""Programs that some tests need, and that a fresh machine may lack."""

import os
import shutil

import pytest


def missing(name, advice):
    """Skips, except in CI, where every test has to run."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} was not found. {advice}")


def program(name):
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    return shutil.which(name, path=path) or missing(name, "Install it to run this test.")
