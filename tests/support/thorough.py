"""CI goes on to second cases of a few slow checks, which the everyday run has no time for."""

import os

IS_THOROUGH = bool(os.environ.get("THOROUGH"))
