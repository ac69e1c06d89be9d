"""The options of the commands that mark answers, and of those that write a maze for a program."""

from argparse import ArgumentParser, Namespace

from game.cli.options import given
from game.i18n import _
from game.teaching.homework.expect import Expect, Form, Style
from game.teaching.programs.layout import Layout

LAYOUT_OPTIONS = ("template", "symbols", "separator")


def add_marking(parser: ArgumentParser) -> None:
    add = parser.add_argument
    words = _(
        "any legal path (the default), a shortest one, the stack solver's, all paths, or the fewest moves"
    )
    add("--expect", choices=[each.value for each in Expect], default="path", help=words)
    add("--form", choices=[each.value for each in Form], help=_("which part of the output is the answer"))
    add("--columns-first", action="store_true", help=_("positions are x,y"))


def style_for(options: Namespace) -> Style:
    return Style(options.form and Form(options.form), options.columns_first)


def add_layout(parser: ArgumentParser) -> None:
    add = parser.add_argument
    words = _("how a program is given the maze (default: {template})", template=Layout.template)
    add("--input", dest="template", metavar="TEMPLATE", help=words)
    add("--symbols", help=_("for wall and floor, and perhaps entrance and exit (default: 10)"))
    add("--separator", metavar="TEXT", help=_("between two blocks (default: a space)"))


def layout_for(options: Namespace) -> Layout:
    return Layout(**{name: getattr(options, name) for name in given(options, *LAYOUT_OPTIONS)})
