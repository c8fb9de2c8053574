from tests.browser.conftest import chromium, devices_for, driver

__all__ = ["chromium", "devices_for", "driver"]
