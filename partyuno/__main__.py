"""Makes `python -m partyuno` the same as `partyuno`."""

from partyuno.cli import main

raise SystemExit(main())
