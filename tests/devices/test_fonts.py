"""Which of the system's fonts shows Chinese. Weights of our own text font stand in for them."""

import os
import shutil
from pathlib import Path

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.devices import fonts

OURS = Path(fonts.Face.TEXT.value).parent
YAHEI = {"msyh.ttc": "Regular", "msyhbd.ttc": "Bold", "msyhl.ttc": "Light"}


def forget():
    for cached in (fonts.cjk_font, fonts._cjk_face, fonts._fontconfig_files):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def fresh_search():
    pygame.font.init()
    forget()
    yield
    forget()


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(weights, **named):
        """`named` has the one file that pygame knows for each family."""
        for name, weight in weights.items():
            shutil.copy(OURS / f"SourceSansPro-{weight}.ttf", tmp_path / name)
        paths = {family: str(tmp_path / name) for family, name in named.items()}
        monkeypatch.setattr(pygame.font, "match_font", lambda family, bold: paths.get(family))
        monkeypatch.setattr(fonts, "_USES_FONTCONFIG", False)

    return install


def chosen():
    return [fonts._cjk_face(bold).path.name for bold in (False, True)]


def test_yahei_light_gives_way_to_its_regular_and_bold(install):
    install(YAHEI, microsoftyahei="msyhl.ttc")
    assert chosen() == ["msyh.ttc", "msyhbd.ttc"]
    assert not fonts.cjk_font(20, False).bold
    assert fonts.cjk_file()[0].name == "msyh.ttc"


def test_of_many_weights_of_noto_the_right_ones_are_taken(install):
    weights = {f"NotoSansCJK-{weight}.ttc": weight for weight in ("Black", "Bold", "Light", "Regular")}
    install(weights | {"NotoSans-Regular.ttf": "Regular"}, notosanscjksc="NotoSansCJK-Black.ttc")
    assert chosen() == ["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"]


def test_a_variable_font_that_opens_thin_gives_way_to_another_family(install):
    install(
        YAHEI | {"NotoSansSC-VF.ttf": "ExtraLight"}, notosanssc="NotoSansSC-VF.ttf", microsoftyahei="msyh.ttc"
    )
    assert chosen() == ["msyh.ttc", "msyhbd.ttc"]


def test_with_nothing_else_a_thin_font_is_thickened(install):
    install({"NotoSansSC-VF.ttf": "ExtraLight"}, notosanssc="NotoSansSC-VF.ttf")
    assert fonts.cjk_font(20, False).bold


def test_a_supplement_of_the_same_weight_is_not_taken_for_the_font(install):
    install({"simsun.ttc": "Regular", "simsunb.ttf": "Regular"}, simsun="simsun.ttc")
    assert chosen() == ["simsun.ttc", "simsun.ttc"]


@pytest.mark.parametrize("content", [b"", b"ttcf", b"not a font at all"])
def test_a_damaged_font_is_passed_over(content, install, tmp_path):
    (tmp_path / "noto.ttc").write_bytes(content)
    install(YAHEI, notosanscjksc="noto.ttc", microsoftyahei="msyh.ttc")
    assert chosen() == ["msyh.ttc", "msyhbd.ttc"]


@pytest.mark.skipif(not (fonts._USES_FONTCONFIG and shutil.which("fc-list")), reason="needs fontconfig")
@pytest.mark.parametrize("name", ["字体".encode(), "字体".encode("gbk"), b"a: b"])
def test_a_font_is_found_whatever_its_folder_is_called(name, tmp_path, monkeypatch):
    folder = tmp_path / "fonts" / os.fsdecode(name)
    folder.mkdir(parents=True)
    with TTFont(OURS / "SourceSansPro-Regular.ttf") as font:
        font["name"].names = []
        font["name"].setName("Noto Sans SC", nameID=1, platformID=3, platEncID=1, langID=0x409)
        font.save(folder / "noto.ttf")
    config = tmp_path / "fonts.conf"
    config.write_text(f"<fontconfig><dir>{folder.parent}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(config))
    assert fonts.cjk_file() == (folder / "noto.ttf", 0)
    assert fonts.cjk_font(20, False).name == "Noto Sans SC"
