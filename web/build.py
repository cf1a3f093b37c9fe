"""Put the page, Pyodide and day11 together in one file: `python -m web.build site/index.html`."""

import base64
import gzip
import html
import io
import json
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from string import Template

from day11 import __version__
from day11.show.page import theme_style

from . import licences, npm

HERE = Path(__file__).parent
PYTHON_PACKAGES = ["webencodings", "wcwidth"]  # all that day11 needs for work of puzzle size
NODE_LIBRARIES = {
    "base64-js": "index.js",
    "buffer": "index.js",
    "events": "events.js",
    "ieee754": "index.js",
    "node-inspect-extracted": "dist/inspect.js",
    "path-browserify": "index.js",
}
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
NODE_SCRIPTS = ["lacks", "loop", "streams", "files", "console", "assert", "modules", "main"]


def ours(*paths: str) -> str:
    return "\n".join((HERE / path).read_text("utf-8") for path in paths)


def worker(libraries: dict[str, str], *scripts: str) -> bytes:
    """A worker's code is one function, which keeps its names from a pasted program. page/workers.js calls it."""
    wrapped = [
        f"{json.dumps(name)}(module, exports, require) {{\n{npm.text(name, path)}\n}}"
        for name, path in libraries.items()
    ]
    listed = ",\n".join(wrapped)
    body = ours(*(f"workers/{script}.js" for script in ["libraries", *scripts]))
    return f'(function (assets, port) {{\n"use strict";\nconst LIBRARIES = {{{listed}}};\n{body}\n}})'.encode()


def python_archive() -> bytes:
    """What the judge imports. It is not compressed here, because every asset is."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in ["day11", "web", *PYTHON_PACKAGES]:
            spec = find_spec(name)
            assert spec and spec.origin, f"{name} is not installed"
            folder = Path(spec.origin).parent
            for path in sorted(folder.rglob("*")):
                if path.suffix == ".py" or (name == "day11" and path.suffix in (".txt", ".html", ".css", ".js")):
                    entry = zipfile.ZipInfo(path.relative_to(folder.parent).as_posix())  # no date: builds are alike
                    archive.writestr(entry, path.read_bytes())
    return content.getvalue()


def assets() -> dict[str, bytes]:
    return {
        **dict(zip(PYODIDE_FILES, npm.read("pyodide", *PYODIDE_FILES), strict=True)),
        "day11.zip": python_archive(),
        "launch.py": ours("python/launch.py").encode(),
        "judge.js": worker({"acorn": "dist/acorn.js"}, "pyodide", "translate", "judge"),
        "python.js": worker({}, "pyodide", "printer", "python"),
        "javascript.js": worker(NODE_LIBRARIES, "printer", *(f"node/{name}" for name in NODE_SCRIPTS)),
    }


def inlined(name: str, content: bytes) -> str:
    packed = base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
    return f'<script type="application/gzip" id="{name}">{packed}</script>'


def page() -> str:
    return Template(ours("page/index.html")).substitute(
        version=__version__,
        style=theme_style(None) + ours("page/page.css"),
        script=ours("page/workers.js", "page/sandbox.js", "page/paint.js", "page/fields.js", "page/main.js"),
        licences=html.escape(licences.notices(["acorn", *NODE_LIBRARIES], PYTHON_PACKAGES)),
        assets="\n".join(inlined(name, content) for name, content in assets().items()),
    )


def main(path: Path) -> None:
    try:
        content = page().encode()
    except npm.DownloadError as error:
        sys.exit(f"The page was not built: {error}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    print(f"Built {path} ({len(content) / 1e6:.1f} MB). Open it in a browser.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
