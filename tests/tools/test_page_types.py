import shutil
import subprocess

from tests.support.docs import PROJECT
from tests.support.programs import missing
from tools import page_types


def test_the_pages_types_are_the_servers():
    assert page_types.TARGET.read_text(encoding="utf-8") == page_types.generated(), page_types.__doc__


def test_a_wrong_command_or_view_field_fails_the_pages_type_checker(tmp_path):
    tsc = shutil.which("tsc", path=PROJECT / "node_modules/.bin") or missing("tsc", "Run `npm ci`.")
    (planted := tmp_path / "planted.ts").write_text(
        """const right: Command = { type: "play", card: "red-5", round: 1 };
        const unknown: Command = { type: "plya", card: "red-5" };
        const lacking: Command = { type: "give" };
        const misspelt = (view: View) => view.seats[0].win;
        """
    )
    command = [tsc, "--noEmit", "--strict", "--skipLibCheck", planted, *PROJECT.glob("static/js/*.d.ts")]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert [f"planted.ts({line}," in report for line in (1, 2, 3, 4)] == [False, True, True, True]
