"""Where a chapter's sources stand, and where the build puts what comes of them."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Chapter:
    name: str
    build: Path

    @property
    def folder(self) -> Path:
        return Path("chapters", self.name)

    @property
    def lesson(self) -> Path:
        return self.folder / "solution.md"

    @property
    def properties_cpp(self) -> Path:
        return self.folder / "properties.cpp"

    @property
    def proofs(self) -> Path:
        return Path("proofs", self.name)

    @property
    def properties_program(self) -> Path:
        return self.build / "bin" / f"{self.name}_properties"

    @property
    def property_evidence(self) -> Path:
        return self.build / "evidence" / f"{self.name}.json"

    @property
    def scratch(self) -> Path:
        """Holds the generated Coq files, which stay there for a person to read."""
        return self.build / "evidence" / self.name

    @property
    def proof_evidence(self) -> Path:
        return self.scratch / "proofs.json"


def chapter_names() -> list[str]:
    return sorted(page.parent.name for page in Path("chapters").glob("*/index.md"))
