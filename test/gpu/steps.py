"""What the scripts here share: steps that can run on two machines, and the folder between them."""

import argparse
import lzma
import pickle
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"


def parser_for(description: str, on_gpu: str, matched: str) -> argparse.ArgumentParser:
    """For a script with the steps `build` and `on_gpu`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("step", nargs="?", choices=["build", on_gpu], help="default: both")
    parser.add_argument("--folder", type=Path, default=BUILD / "gpu")
    parser.add_argument("--match", default="", help=f"a regular expression for {matched}")
    return parser


def save(file: Path, content: Any) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(lzma.compress(pickle.dumps(content), preset=1))


def load(file: Path) -> Any:
    return pickle.loads(lzma.decompress(file.read_bytes()))
