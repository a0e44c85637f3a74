"""Makes one sheet of a workbook's tabs, which may be classes, or one class several times."""

from mathdice.class_lists import groups, words
from mathdice.class_lists.columns import ROLES, Sheet
from mathdice.class_lists.pupils import judge
from mathdice.i18n import _
from mathdice.names import name_key


def joined(tabs: dict[str, Sheet]) -> Sheet:
    lists = [name for name, sheet in tabs.items() if sheet.has_names]
    aside = [n for n in lists for kind in (words.COVER, words.STAFF) if kind.search(words.plain(n))]
    lists = [name for name in lists if name not in aside] or lists
    # Beside lists with headings, a tab without them is a cover unless it is named as a class.
    if any(tabs[name].header >= 0 for name in lists):
        lists = [
            name
            for name in lists
            if tabs[name].header >= 0 or groups.CLASS.search(name) or groups.is_class(name)
        ]
    if len(lists) < 2:
        return max([tabs[n] for n in lists or tabs], key=lambda s: len(s.grid), default=Sheet())
    rows = {tab: judge(tabs[tab])[tabs[tab].header + 1 :] for tab in lists}
    names = {tab: {name_key(row.name) for row in rows[tab] if not row.why} for tab in lists}
    classes = {tab: _group(tab, names) or _titled(tabs[tab]) for tab in lists}
    titles: dict[tuple[str, int], str] = {}  # columns line up by their role, or else their title
    records: list[dict[tuple[str, int], str]] = []
    margins: set[int] = set()
    seen: set[tuple[str, str]] = set()
    for tab in sorted(lists, key=lambda tab: not (classes[tab] or any(r.group for r in rows[tab]))):
        # Each row's whole group is put in one column.
        used = {at: role for at, role in tabs[tab].roles.items() if role != "group_2"}
        kinds = [used.get(at, f"={title}") for at, title in enumerate(tabs[tab].titles)]
        keys = [(kind, kinds[:at].count(kind)) for at, kind in enumerate(kinds)]
        listed = [(row, row.group or classes[tab]) for row in rows[tab]]
        new = [(r, g) for r, g in listed if r.name and (name_key(r.name), name_key(g)) not in seen]
        first = len(records) + 1
        margins |= {at for at, (r, _g) in enumerate(new, first) if r.why in ("heading", "other")}
        records += [dict(zip(keys, r.cells, strict=False)) | {("group", 0): g} for r, g in new]
        seen |= {(name_key(r.name), name_key(each)) for r, group in new for each in (group, "")}
        own = dict(zip(keys, tabs[tab].titles, strict=True)) | {("group", 0): _(ROLES["group"])}
        room = [key for key in own if new and (len(titles) < 100 or key[0] in ROLES)]
        titles |= {key: own[key] for key in room if key not in titles}
    grid = [[*titles.values()], *([record.get(key, "") for key in titles] for record in records)]
    roles = {at: kind for at, (kind, _nth) in enumerate(titles) if kind[0] != "="}
    return Sheet(grid, 0, roles, headings=grid[0], margins=margins)


def _titled(sheet: Sheet) -> str:
    """The class that is named above the headings."""
    return next(filter(None, map(groups.in_title, sheet.grid[: max(sheet.header, 0)])), "")


def _group(tab: str, names: dict[str, set[str]]) -> str:
    """The group is the tab's name or, if another tab has its pupils, just a class in that name."""
    own = names[tab]
    if any(2 * len(own & names[t]) > min(len(own), len(names[t])) for t in names if t != tab):
        return found[0] if (found := groups.CLASS.search(tab)) else ""
    return tab if tab.isdigit() or words.TAB.sub("", words.plain(tab)).strip(" 0123456789") else ""
