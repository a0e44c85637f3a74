"""Compile the translations: as a hook in every build and install, or as a script."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parent.parent / "assets" / "locale"


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def is_translated(message):
    return not message.fuzzy and all(forms(message.string))


def compile_catalogues():
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        # What is left out is shown in English, by English rules for plurals.
        for message in [each for each in catalogue if each.id and not is_translated(each)]:
            catalogue.delete(message.id, message.context)
        with source.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)


def get_build_hook():
    # Hatchling is there only during a build.
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class Catalogues(BuildHookInterface):
        def initialize(self, version, build_data):
            compile_catalogues()

    return Catalogues


if __name__ == "__main__":
    compile_catalogues()
