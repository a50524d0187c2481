"""One use of a directive: its words, and the chapter that they refer to."""

import inspect
import posixpath
import shlex
from typing import Callable

from tools.book.chapter import Chapter
from tools.book.faults import Fault, Line
from tools.book.sheet import Sheet
from tools.ledger.claims import Claim


class LeftOut(Exception):
    """The directive needs a chapter that exists, but is not in this build."""


class Call:
    """`statement` gives a claim's body as Markdown for this page."""

    def __init__(
        self, sheet: Sheet, line: Line, arguments: str, statement: Callable[[Claim], str]
    ) -> None:
        self.sheet = sheet
        self.book = sheet.book
        self.statement = statement
        self._chapter_name = line.path.split("/")[1] if line.path.startswith("chapters/") else ""
        try:
            words = shlex.split(arguments)
        except ValueError as error:
            raise Fault("a quotation mark is never closed") from error
        self._words = [rest for word in words if (rest := self._take_chapter_from(word))]

    def apply(self, name: str, directive: Callable[..., str]) -> str:
        signature = inspect.signature(directive)
        if len(signature.parameters) == 1 and self._words and self._is_chapter(self._words[0]):
            self._chapter_name = self._words.pop(0)
        try:
            signature.bind(self, *self._words)
        except TypeError as error:
            usage = [
                word.name.upper() if word.default is word.empty else f"[{word.name.upper()}]"
                for word in list(signature.parameters.values())[1:]
            ]
            raise Fault(f"expected `{' '.join(['@' + name, *usage])}`") from error
        return directive(self, *self._words)

    @property
    def chapter(self) -> Chapter:
        if not self._chapter_name:
            raise Fault("outside a chapter, put `CHAPTER:` before the argument")
        self.require(self._chapter_name)
        return self.book.chapters[self._chapter_name]

    def require(self, name: str) -> None:
        if name in self.book.left_out:
            raise LeftOut(name)

    def claim(self, claim_id: str) -> Claim:
        claim = self.book.claim(claim_id)
        self.require(claim.chapter)
        return claim

    def path(self, written: str, under: str = "chapters") -> str:
        """A path as a page writes it, named from the root."""
        folder = "" if written.startswith("/") else f"{under}/{self.chapter.name}/"
        path = posixpath.normpath(folder + written.lstrip("/"))
        if path.startswith(".."):
            raise Fault(f"{written} lies outside the project")
        return path

    def example(self, name: str) -> str:
        """The input of one of the chapter's examples."""
        return self.book.read(self.path(f"examples/{name}.in"))

    def _is_chapter(self, name: str) -> bool:
        return name in self.book.chapters or name in self.book.left_out

    def _take_chapter_from(self, word: str) -> str:
        name, colon, rest = word.partition(":")
        if not (colon and self._is_chapter(name)):
            return word
        self._chapter_name = name
        return rest
