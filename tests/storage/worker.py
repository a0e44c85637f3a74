"""It answers, merges, syncs or backs up without end, and reports each answer saved."""

import sys
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

from mathdice.progress.plain_files import Merge
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.storage.sync import syncing
from tests.playing import answer, sit

job, folder, name, games = sys.argv[1], Path(sys.argv[2]), sys.argv[3], int(sys.argv[4])
store = Store.open(folder)
for game in range(games) if games else count():
    sitting = sit(store, name)
    while not sitting.match.over:
        answer(sitting, 1)
        print("saved", flush=True)
    if job == "merge":
        with Store.open(folder.with_name("elsewhere")) as other:
            with other.writing():
                answer(sit(other, "Visitor", rounds=5, seed=game))
            with closing(Merge(store, [other.path])) as merge:
                print("busy", flush=True)
                merge.apply(store)
    elif job == "sync":
        print("busy", flush=True)
        syncing.sync(store, folder.with_name("stick"))
    elif job == "backup":
        print("busy", flush=True)
        backups.back_up_if_changed(store.path, date.today())
