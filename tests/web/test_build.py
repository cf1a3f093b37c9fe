import re

import pytest

from web import npm


def test_the_page_is_one_small_file_with_its_licences(site):
    page = site.read_text("utf-8")
    assert site.stat().st_size < 12e6
    assert not re.search(r"<(?!a )[^<>]*\b(src|href)=\"(?!data:)", page)
    assert all(name in page for name in ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "acorn"])


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr("os.environ", {"npm_config_userconfig": str(tmp_path / "npmrc")})
    monkeypatch.setattr(npm, "ROOT", tmp_path)
    monkeypatch.setattr(npm, "CACHE", tmp_path / "cache")
    return tmp_path


def test_the_registry_is_the_one_that_npm_would_use(home, monkeypatch):
    assert npm.registry() == npm.PUBLIC_REGISTRY
    (home / "npmrc").write_text("; registry=https://old.example\n@a:registry=x\nregistry = https://user.example/\n")
    assert npm.registry() == "https://user.example/"
    (home / ".npmrc").write_text('registry="https://project.example"')
    assert npm.registry() == "https://project.example"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "https://environment.example")
    assert npm.registry() == "https://environment.example"


def test_a_download_is_used_only_if_it_has_the_checksum(home, monkeypatch):
    monkeypatch.setenv("npm_config_registry", home.as_uri())
    monkeypatch.setitem(npm.PINS, "tiny", ("1.0", npm.checksum(b"right")))
    with pytest.raises(npm.DownloadError, match="cannot download"):
        npm.tarball("tiny")
    (home / "tiny/-").mkdir(parents=True)
    (home / "tiny/-/tiny-1.0.tgz").write_bytes(b"wrong")
    with pytest.raises(npm.DownloadError, match="checksum"):
        npm.tarball("tiny")
    (home / "tiny/-/tiny-1.0.tgz").write_bytes(b"right")
    assert npm.tarball("tiny").read_bytes() == b"right"
