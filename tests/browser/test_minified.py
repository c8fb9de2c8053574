"""What is served means what its source does."""

import json
import re
import subprocess

from partyuno.web.assets import ROOT, Assets, minified
from tests.support.programs import missing, program

# Node reads pairs of scripts, and names those whose syntax trees differ.
COMPARE_SCRIPTS = """
const tree = (code) => JSON.stringify(
  require("espree").parse(code, { ecmaVersion: 2020, sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? undefined : value),
);
const pairs = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
for (const [name, [source, served]] of pairs) if (tree(source) !== tree(served)) console.log(name);
"""
RULES_AS_PARSED = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return Array.from(sheet.cssRules, (rule) => rule.cssText);
}"""


def source_and_served(suffix):
    served, static = Assets().files, ROOT / "static"
    return {
        (name := path.relative_to(static).as_posix()): (path.read_text("utf-8"), served[name].plain.decode())
        for path in static.rglob(f"*{suffix}")
    }


def test_every_script_is_served_with_the_same_syntax_tree():
    if not (ROOT / "node_modules/espree").exists():
        missing("ESLint's parser", "Run `npm ci`.")
    pairs = json.dumps(source_and_served(".js"))
    differing = subprocess.check_output(
        [program("node"), "-e", COMPARE_SCRIPTS], input=pairs, text=True, cwd=ROOT
    )
    assert differing.strip() == ""


def test_every_style_sheet_is_served_with_the_same_rules(chromium):
    def rules(css):
        # Chromium gives back a value with a var() as it was typed, so spaces that mean nothing are dropped.
        spaced = (re.sub(r"\s+", " ", rule) for rule in page.evaluate(RULES_AS_PARSED, css))
        return [re.sub(r"(?<=[(,:]) | (?=[),])", "", rule) for rule in spaced]

    with chromium.new_page() as page:
        for name, (source, served) in source_and_served(".css").items():
            assert rules(served) == rules(source), name


def test_a_comment_goes_but_what_looks_like_one_in_a_template_stays():
    template = b"`\n  // kept\n  ${a}`"
    assert minified(".js", b"// gone\nconst b = %b; /* gone */" % template) == b"const b=%b;" % template
