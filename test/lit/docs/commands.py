# Runs the manual. A code block whose first line is `// name.ext` is saved as that
# file, and each `sh` block must then succeed. `console` blocks are only shown.
# RUN: %python %s
import os
import re
from pathlib import Path

from checks import check_all, require_none
from toolchain import ROOT, clang, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

Path("bin").mkdir()
Path("bin/clang").symlink_to(clang(22))
os.environ["PATH"] = f"{Path('bin').resolve()}:{os.environ['PATH']}"


def page_works(page):
    text = page.read_text()
    links = re.findall(r"\]\(([^)#:]+)[)#]", text)
    require_none("broken links", (link for link in links if not (page.parent / link).exists()))

    folder = Path(page.stem)
    folder.mkdir()
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.M | re.S):
        if named := re.match(r"// (\S+\.\w+)\n", block):
            (folder / named[1]).write_text(block)
        elif language == "sh":
            run(["bash", "-euo", "pipefail", "-c", f"cd {folder}\n{block}"])


check_all(page_works, ((page,) for page in PAGES))
