"""The debugger as one web page. `make site` builds it, and docs/page.md has a map of this folder."""
