"""Bring the catalogues up to date with the source, compile them and list what is untranslated.

Name a new language, as in `python packaging/translations.py nl`, to start its catalogue.
"""

import argparse
import ast
import sys

from babel import localedata
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po
from hatch_build import LOCALE, compile_catalogues, forms, is_translated

SOURCE = LOCALE.parent.parent / "mathdice"
KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}  # how many of the arguments are text
IN_CONTEXT = "\x04"  # between a meaning and its word, as in a compiled catalogue
HEADERS = {"Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding"}


class Catalogue(Catalog):
    """Without the dates and stand-in names and addresses that Babel puts in a header."""

    @Catalog.mime_headers.getter
    def mime_headers(self):
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]


def marked(python):
    """The strings marked in this source. Babel's own extractor misses some inside f-strings."""
    calls = [node for node in ast.walk(ast.parse(python)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        arguments = call.args[: KEYWORDS.get(getattr(call.func, "id", None), 0)]
        if arguments and all(isinstance(each, ast.Constant) for each in arguments):
            texts = tuple(each.value for each in arguments)
            yield texts if call.func.id == "ngettext" else IN_CONTEXT.join(texts)


def source_strings():
    """Each string, or (singular, plural) pair, with the files that use it."""
    found = {}
    for path in sorted(SOURCE.rglob("*.py")):
        for string in marked(path.read_bytes()):
            found.setdefault(string, set()).add(path.relative_to(SOURCE.parent).as_posix())
    return found


def po_file(code):
    return LOCALE / code / "LC_MESSAGES" / "mathdice.po"


def codes():
    return sorted(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/mathdice.po"))


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def key(message):
    """As `marked` gives it."""
    return IN_CONTEXT.join((message.context, message.id)) if message.context else message.id


def untranslated(catalogue):
    return [key(m) for m in catalogue if m.id and not is_translated(m)]


def faults(path, strings):
    """What keeps a catalogue out of a release."""
    catalogue = read(path)
    keys = [key(message) for message in catalogue if message.id]
    done = set(keys) - set(untranslated(catalogue))
    missing = [f"missing: {forms(string)[0]}" for string in strings if string not in done]
    return missing + [f"stale: {forms(string)[0]}" for string in keys if string not in strings]


def check(strings):
    found = [f"{code}: {fault}" for code in codes() for fault in faults(po_file(code), strings)]
    print("\n".join(found) or "Every catalogue is complete.")
    return 1 if found else 0


def update(path, code, strings):
    """Rewrite a catalogue with just these strings, keeping their translations and comments."""
    new = Catalogue(code, header_comment="# Math Dice. See docs/languages.md.", fuzzy=False)
    old = Catalog(code)
    if path.exists():
        old = read(path)
        new.header_comment = old.header_comment
        # Babel's own plural rules differ from one release to the next.
        new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for string, files in strings.items():
        context = None
        if IN_CONTEXT in string:
            context, string = string.split(IN_CONTEXT)
        blank = ("",) * new.num_plurals if isinstance(string, tuple) else ""
        message = new.add(string, blank, [(file, None) for file in sorted(files)], context=context)
        message.flags.clear()  # Babel takes "90% right" for a printf format
        if (known := old.get(string, context)) and known.id == string:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, new, width=None)
    return new


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="?", metavar="CODE", help="a language to start, such as nl")
    parser.add_argument("--check", action="store_true", help="change nothing, as before a release")
    arguments = parser.parse_args()
    if arguments.check:
        return check(source_strings())
    new = arguments.new
    if new and (new == "en" or not (new.isalpha() and new.islower() and localedata.exists(new))):
        parser.error(f"{new} is not the code of a language to translate into, such as nl")
    strings, missing = source_strings(), 0
    for code in sorted({*codes(), new} - {None}):
        left = untranslated(update(po_file(code), code, strings))
        print(f"{code}: {len(strings) - len(left)} of {len(strings)} translated")
        for string in left:
            print(f"    {forms(string)[0]}")
        missing += len(left)
    compile_catalogues()
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
