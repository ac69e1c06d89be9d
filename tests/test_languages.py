import gettext
import re
from string import Formatter

import pygame
import pytest

from assets.locale import update
from game import cli, i18n
from game.devices import fonts
from game.devices.fonts import Face
from game.directions import Moves
from game.i18n import _
from game.maze import Maze
from game.scenes.dialogs import exporting
from game.solvers import SOLVERS
from game.storage import languages, library
from game.ui.kit import text
from tests.harness import Game

RUN_UPDATE = "run assets/locale/update.py, and translate what it lists"
# What stays in Latin letters: keys, code, people and file types.
NAMES = {
    *("Ctrl", "Shift", "Enter", "Esc", "Tab", "Home", "End", "PgUp", "PgDn", "Num"),
    *("Python", "Java", "mms", "push", "pop", "visit", "walk"),
    *("Dijkstra", "Trémaux", "Eller", "Kruskal", "Prim", "Wilson"),
}

each_language = pytest.mark.parametrize("language", update.TRANSLATED)


@pytest.fixture
def chinese_font():
    pygame.font.init()
    if not fonts.has_cjk():
        pytest.skip("this system has no CJK font")


def english_words(sentence):
    return {word for word in re.findall("[A-Za-zé]{2,}", sentence) if not word.isupper()} - NAMES


def fields(message):
    return {part[1:] for part in Formatter().parse(message) if part[1] is not None}


def test_marked_text_is_found_in_tables_and_f_strings():
    code = """TABLE = [N_("one")]\nsaid = f"{_('two')} {_(name)}" + _("three " "{x}", x=other("four"))"""
    assert sorted(update.marked(code)) == [("one", ""), ("three {x}", ""), ("two", "")]


def test_a_plural_is_found_with_its_singular():
    assert list(update.marked('ngettext("a cat", "{count} cats", len(cats))')) == [("a cat", "{count} cats")]


@pytest.mark.parametrize(
    ("language", "forms", "said"),
    [
        ("zh", ["{count} 只猫"], ["0 只猫", "1 只猫", "2 只猫"]),
        ("fr", ["{count} chat", "{count} de chats", "{count} chats"], ["0 chat", "1 chat", "2 chats"]),
        ("fr", [], ["0 cat", "1 cat", "2 cats"]),
    ],
)
def test_plurals_follow_the_rule_of_the_language(tmp_path, monkeypatch, language, forms, said):
    path, sources = tmp_path / "maze-rat.po", {"{count} cat": "{count} cats"}
    monkeypatch.setattr(update, "po_path", lambda language: path)
    monkeypatch.setitem(i18n.LANGUAGES, "fr", "Français")
    assert update.update(language, sources) == ["{count} cat"]
    written = path.read_text("utf-8")
    for number, form in enumerate(forms):
        written = written.replace(f'msgstr[{number}] ""', f'msgstr[{number}] "{form}"')
    path.write_text(written, "utf-8")
    update.update(language, sources)
    with path.with_suffix(".mo").open("rb") as file:
        i18n.use(gettext.GNUTranslations(file))
    assert [i18n.ngettext("{count} cat", "{count} cats", count) for count in range(3)] == said


@each_language
def test_the_catalogue_misses_no_string_and_keeps_no_stale_one(language):
    sources, known = update.extract(), update.translations(language)
    assert {"Maze Rat", "A first dead end"} <= set(sources)
    assert [english for english in sources if not known.get(english)] == [], RUN_UPDATE
    assert [english for english in known if english not in sources] == [], RUN_UPDATE


@each_language
def test_translations_keep_their_fields_and_indentation(language):
    plurals = update.extract()
    for english, translated in update.translations(language).items():
        if translated:
            assert fields(translated) == fields(plurals.get(english) or english), english
            assert re.match(" *", translated)[0] == re.match(" *", english)[0], english


@each_language
def test_the_compiled_catalogue_matches_its_source(language):
    with update.po_path(language).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for english, translated in update.translations(language).items():
        assert compiled.gettext(english) == (translated or english), RUN_UPDATE


def test_updating_keeps_translations_drops_stale_strings_and_lists_new_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(update, "po_path", lambda language: tmp_path / "maze-rat.po")
    update.po_path("zh").write_text('msgid "Cat"\nmsgstr "猫"\n\nmsgid "Dog"\nmsgstr "狗"\n', "utf-8")
    assert update.update("zh", {"Cat": "", "Rat": ""}) == ["Rat"]
    assert update.translations("zh") == {"Cat": "猫", "Rat": ""}


@pytest.mark.usefixtures("chinese_font")
@pytest.mark.parametrize(
    ("environment", "title"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "迷宫老鼠"),
        ({"LANGUAGE": "zh_CN:en", "LANG": "en_GB.UTF-8"}, "迷宫老鼠"),
        ({"LC_ALL": "en_US.UTF-8", "LANG": "zh_CN.UTF-8"}, "Maze Rat"),
        ({"LANG": "fr_FR.UTF-8"}, "Maze Rat"),
        ({"LANG": "C"}, "Maze Rat"),
    ],
)
def test_the_system_language_is_followed(monkeypatch, environment, title):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    with Game() as game:
        assert game.app.window.native.title == title


@pytest.mark.usefixtures("chinese_font")
def test_switching_in_the_settings_takes_effect_at_once_and_is_remembered():
    with Game() as game:
        game.click("Settings", "Look, sound")
        game.move_mouse(game.control("Language").rect.center)
        game.tap("right right")
        assert ("语言" in game.texts, game.app.window.native.title) == (True, "迷宫老鼠")
        game.tap("escape")
        assert "闯关" in game.texts
    with Game() as game:
        game.click("设置", "画面与声音")
        game.move_mouse(game.control("语言").rect.center)
        game.tap("left")
        assert ("Language" in game.texts, game.app.window.native.title) == (True, "Maze Rat")


@pytest.mark.usefixtures("chinese_font")
@pytest.mark.parametrize("bold", [False, True])
def test_of_a_collection_the_face_with_simplified_forms_is_opened(bold):
    name = fonts.cjk_font(20, bold).name
    if not name.startswith("Noto Sans CJK"):
        pytest.skip("this system's CJK font is not Noto's collection")
    assert name == "Noto Sans CJK SC"


def test_without_a_cjk_font_the_game_stays_english_and_names_one_to_install(monkeypatch):
    monkeypatch.setattr(fonts, "has_cjk", lambda: False)
    with Game(language="zh") as game:
        assert "Campaign" in game.texts
        assert "Noto Sans CJK" in game.messages


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize("rule", ["4", "8-strict"])
@pytest.mark.parametrize("picture", ["S...#.\n.#..#.\n...#..\n.#...E", "S..#E\n...#."])
def test_every_step_is_told_without_a_latin_letter(name, rule, picture):
    languages.speak("zh")
    solver = SOLVERS[name](Maze.drawn(picture), Moves.parse(rule))
    for _step in range(60):
        assert re.fullmatch("[^A-Za-z{}]+", solver.last_step().sentence)
        solver.advance(1)


@pytest.mark.usefixtures("chinese_font")
def test_a_lesson_is_printed_in_chinese(tmp_path):
    lesson = library.built_in("lessons")[0]
    with Game(language="zh") as game:
        exporting.write_out(game.shell, lesson, tmp_path / "sheet.svg", solution=False)
        game.frame()
    printed = "".join(re.findall(">([^<]*)</text>", (tmp_path / "sheet.svg").read_text("utf-8")))
    assert _(lesson.name) in printed
    assert english_words(printed) == set()


@pytest.mark.usefixtures("chinese_font")
def test_no_wrapped_line_starts_with_a_stop():
    sentence = "走进泥地的代价是 3，其余是 1。按 E、S 的顺序（先“东”）试探！"
    for room in range(70, 400, 3):
        lines = text.wrapped(sentence, Face.TEXT, 17, room)
        assert not any(line[0] in "，。、）”！" for line in lines), lines


def test_one_move_is_not_called_moves(tmp_path, capsys):
    (tmp_path / "maze.txt").write_text("SE\n")
    (tmp_path / "answer.txt").write_text("(1,1) (1,2)\n")
    cli.main(["solve", str(tmp_path / "maze.txt")])
    assert "Path: 1 move, cost 1, found in 1 step\n" in capsys.readouterr().out
    cli.main(["grade", str(tmp_path / "maze.txt"), str(tmp_path / "answer.txt")])
    assert re.search(r"a legal path of 1 move\b", capsys.readouterr().out)
