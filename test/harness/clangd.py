"""Talks to the real clangd over the language server protocol, as an editor does."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

from toolchain import DEVHDR, TIMEOUT_SECONDS, run

VERSIONS = (19, 22)
# An older one warns of that key in .clangd.
INSERTION_CONFIGURABLE = 21
ERROR = 1


class Clangd:
    def __init__(self, version: int, root: Path) -> None:
        self.process = subprocess.Popen(
            [
                *("timeout", str(5 * TIMEOUT_SECONDS), f"clangd-{version}"),
                *("--log=error", "--pch-storage=memory", "--limit-results=0"),
                "--background-index=false",
                # The project lies inside ours, whose database and checks must not take part.
                *("--clang-tidy=false", f"--compile-commands-dir={root}"),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The user's own configuration must not take part.
            env=os.environ | {"XDG_CONFIG_HOME": str(root.resolve() / "no-configuration")},
        )
        self.version = version
        self.last_id = 0
        self.uri = ""
        self.text = ""
        self.diagnostics: dict[str, list[Any]] = {}
        capabilities = {
            "hover": {"contentFormat": ["plaintext"]},
            "completion": {"completionItem": {"snippetSupport": True}},
        }
        self.ask(
            "initialize",
            rootUri=root.resolve().as_uri(),
            capabilities={"textDocument": capabilities},
        )

    def __enter__(self) -> "Clangd":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.ask("shutdown")
            self.send(method="exit")
        self.process.communicate()

    def send(self, **message: Any) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        header = self.process.stdout.readline()
        assert header, f"clangd ended on {self.uri}"
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split(b":")[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            parameters = message["params"]
            if "version" in parameters or parameters["diagnostics"]:
                self.diagnostics[parameters["uri"]] = parameters["diagnostics"]
        return message

    def ask(self, method: str, **parameters: Any) -> Any:
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=parameters)
        while (message := self.receive()).get("id") != self.last_id:
            pass
        return message["result"]

    def open(self, file: Path, text: str | None = None) -> list[str]:
        """Closes the previous file. Returns all that is marked, in .clangd too."""
        if self.uri:
            self.send(method="textDocument/didClose", params={"textDocument": {"uri": self.uri}})
        if text is not None:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        self.uri, self.text = file.resolve().as_uri(), file.read_text(errors="replace")
        self.diagnostics = {}
        document = {"uri": self.uri, "languageId": "", "version": 1, "text": self.text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        while self.uri not in self.diagnostics:
            self.receive()
        return [
            f"{'error' if found['severity'] == ERROR else 'warning'}: "
            f"line {found['range']['start']['line'] + 1}: {found['message']}"
            for diagnostics in self.diagnostics.values()
            for found in diagnostics
            if self.version >= INSERTION_CONFIGURABLE or "'HeaderInsertion'" not in found["message"]
        ]

    def errors(self, file: Path, text: str | None = None) -> list[str]:
        return [marked for marked in self.open(file, text) if marked.startswith("error")]

    def wait_for(self, name: str) -> None:
        """clangd indexes a file's headers after it has checked the file."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not any(s["name"] == name for s in self.ask("workspace/symbol", query=name)):
            assert time.monotonic() < deadline, f"clangd does not know {name}"
            time.sleep(0.05)

    def ask_after(self, method: str, words: str) -> Any:
        """Asks with the cursor just after the first `words` of the open file."""
        before = self.text[: self.text.index(words) + len(words)].split("\n")
        position = {"line": len(before) - 1, "character": len(before[-1])}
        return self.ask(f"textDocument/{method}", textDocument={"uri": self.uri}, position=position)

    def hover(self, words: str) -> str:
        """Its text on one line."""
        found = self.ask_after("hover", words[:-1])
        return " ".join(found["contents"]["value"].split()) if found else ""

    def completions(self, words: str) -> list[Any]:
        return list(self.ask_after("completion", words)["items"])

    def offered(self, words: str) -> set[str]:
        return {item["filterText"] for item in self.completions(words)}

    def signatures(self, words: str) -> list[str]:
        found = self.ask_after("signatureHelp", words)["signatures"]
        return [signature["label"] for signature in found]


def set_up(name: str, *options: str | Path, commands: dict[str, str] | None = None) -> Path:
    """A project after `devhdr editor`. `commands` has the compile command of some files."""
    project = Path(name).resolve()
    project.mkdir(exist_ok=True)
    if commands:
        entries = [
            {"directory": str(project), "file": file, "command": f"{command} -c {file}"}
            for file, command in commands.items()
        ]
        (project / "compile_commands.json").write_text(json.dumps(entries))
    run([DEVHDR, "editor", project, *options])
    return project


def insertions(items: list[Any]) -> set[str]:
    """The #include lines that accepting one of these completions would add."""
    return {edit["newText"] for item in items for edit in item.get("additionalTextEdits", [])}


def undescribed(items: list[Any], names: set[str]) -> set[str]:
    """The completions of `names` that come without a reference to their specification."""
    return {
        item["label"]
        for item in items
        if item["filterText"] in names and "See " not in str(item.get("documentation"))
    }


def require_all(text: str, *parts: str) -> None:
    for part in parts:
        assert part in text, f"'{part}' is not in: {text}"
