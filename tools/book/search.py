"""Search: what its index may know of a page, and how its results appear."""

import json
import re
from pathlib import Path

from tools.book.maths import FORMULA, plain, plain_title
from tools.book.sheet import TOKEN

INNERMOST_FOLD = re.compile(r"<details\b(?:(?!<details\b).)*?</details>", re.DOTALL)
PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


def searchable(html: str) -> str:
    """The prose alone. Hints and answers are folded so that nobody reads them by accident."""
    folds = 1
    while folds:
        html, folds = INNERMOST_FOLD.subn("", html)
    html = PERMALINK.sub("", TOKEN.sub("", html))
    return FORMULA.sub(lambda formula: plain(formula[2]), html)


def retitle(site: Path) -> None:
    """A result's title is only text, so a formula in it would show as TeX."""
    path = site / "search/search_index.json"
    index = json.loads(path.read_bytes())
    for entry in index["docs"]:
        entry["title"] = plain_title(entry["title"])
    path.write_text(json.dumps(index, separators=(",", ":")))


def label_dialog(page: str) -> str:
    """Material leaves the search dialog without a name, and its results out of the tab order."""
    page = page.replace('"search" role="dialog">', '"search" role="dialog" aria-label="Search">')
    results = 'class="md-search__scrollwrap"'
    return page.replace(f"{results} data-", f'{results} tabindex="0" data-')
