"""Five computers and two classes, under whatever a school year can bring, against a simple model.

The model is two sets for each class: the answers that were given, and those that a grown-up was
shown and removed.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from mathdice.errors import Problem
from mathdice.progress import children, erasing, history, pin, set_work
from mathdice.storage import classes, entries, removals, settings
from mathdice.storage.order import DAY
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.storage.sync import encryption, joining, membership, syncing
from tests.playing import answer, record, sit
from tests.storage.sync.test_syncing import STEPS, everything, kill, quick, sync_until  # noqa: F401
from tests.storage.test_merging import merge

BEGAN = 1_830_000_000
WRONG_BY = (0, 0, 0, 0, 7, -7, 30, -30, 9 * 365, -6 * 365, -50 * 365)  # days
TURNS = 150


@dataclass
class Class:
    name: str
    stick: Path
    ours: membership.Membership = None
    given: set = field(default_factory=set)
    removed: set = field(default_factory=set)
    rows: set = field(default_factory=set)  # its children, work and PINs
    reassigned: set = field(
        default_factory=set
    )  # the seats ever moved, and the entries ever joined


def tries(store):
    return set(store.run("SELECT seat, step, id FROM tries"))


def rows(store):
    return set(
        store.run(
            "SELECT child FROM details UNION SELECT child FROM erasures UNION SELECT id FROM seats"
            " UNION SELECT id FROM set_work UNION SELECT id FROM matches"
            " UNION SELECT value FROM class_settings WHERE key = 'pin' AND value != 'null'"
        )
    )


class School:
    def __init__(self, folder, chance, now):
        self.folder, self.chance, self.now, self.day = folder, chance, now, 0
        self.homes = [folder / f"computer {at}" for at in range(5)]
        self.wrong = dict.fromkeys(self.homes, 0)
        self.classes, self.happened = [Class(name, folder / name) for name in ("2B", "3A")], set()
        self.at = self.homes[0]
        for each, teacher, pupils in zip(
            self.classes, self.homes[::3], (self.homes[1:3], self.homes[4:]), strict=True
        ):
            each.stick.mkdir()
            with Store.open(teacher) as store:
                for group in ("ABC", "DEF"):
                    answer(sit(store, *(f"{each.name} {letter}" for letter in group)))
                pin.choose(store, "1234")
                syncing.start(store, each.stick, each.name)
                each.ours, each.given, each.rows = membership.of(store), tries(store), rows(store)
            for home in pupils:
                self.join(home, each)

    def go_to(self, home):
        self.at = home
        self.now.return_value = BEGAN + (self.day + self.wrong[home]) * DAY

    def held(self, home):
        """Each class on that computer, with its home."""
        by_salt = {each.salt: each.home for each in classes.listed(home)}
        return [(c, by_salt[c.ours.salt]) for c in self.classes if c.ours.salt in by_salt]

    def join(self, home, which):
        self.go_to(home)
        assert not joining.join(home, which.stick, which.ours, True).skipped

    def turn(self):
        chance = self.chance
        self.day += chance.random()
        self.go_to(home := chance.choice(self.homes))
        roll = chance.random()
        if roll < 0.06 or not self.held(home):
            self.join(home, chance.choice(self.classes))
            self.happened.add(f"holds {len(self.held(home))}")
        elif roll < 0.12:
            self.wrong[home] = chance.choice(WRONG_BY)
        elif roll < 0.18:
            self.take_or_restore_an_image(home)
        else:
            which, its_home = chance.choice(self.held(home))
            with Store.open(its_home) as store:
                act = chance.choice(ACTS)
                tries_before, rows_before = tries(store), rows(store)
                if act(self, store, which) is not False:
                    self.happened.add(act.__name__)
                if act not in (School.sync, School.sync_and_be_cut_off, School.bring_in_a_backup):
                    which.given |= tries(store) - tries_before
                    which.rows |= rows(store) - rows_before
                if act is not School.remove_from_this_computer:
                    assert tries_before - tries(store) <= which.removed
                assert tries(store) <= which.given and rows(store) <= which.rows

    def take_or_restore_an_image(self, home):
        image = self.folder / f"image of {home.name}"
        if not image.exists():
            shutil.copytree(home, image)
            return
        for which, _home in self.held(home):  # what only this disk has would go with it
            self.join(home, which)
        shutil.rmtree(home)
        shutil.copytree(image, home)
        self.happened.add("restored")

    def play(self, store, which):
        if people := children.everyone(store):
            record(store, self.chance.choice(people), "2028-01-01", "2 + 2: 5 4", "3 - 5: -2")
        else:
            children.add(store, f"{which.name} {self.day}")

    def sign_up_and_play(self, store, which):
        answer(sit(store, f"{which.name} {self.day}", rounds=3), 3)

    def sync(self, store, which):
        if not membership.of(store):
            return False
        assert not syncing.sync(store, which.stick).skipped

    def sync_and_be_cut_off(self, store, which):
        """By a kill, or by another computer that syncs in the middle of it."""
        if not membership.of(store):
            return False
        here, step = self.at, self.chance.choice(STEPS)
        another = self.chance.choice([home for home in self.homes if home != here])

        def another_syncs():
            if which in [each for each, _home in self.held(another)]:
                self.join(another, which)
                self.go_to(here)

        killed = step[1] == "take_in" or self.chance.random() < 0.5
        sync_until(step, kill if killed else another_syncs, store, which.stick)

    def erase(self, store, _which):
        if not (people := children.everyone(store))[2:]:
            return False
        erasing.erase(store, self.chance.choice(people).ids)

    def bring_back(self, store, _which):
        if not (hidden := children.everyone(store, hidden=True)):
            return False
        erasing.bring_back(store, self.chance.choice(hidden).ids)

    def remove_for_good(self, store, which):
        if not children.everyone(store, hidden=True) and self.erase(store, which) is False:
            return False
        child = self.chance.choice(children.everyone(store, hidden=True))
        seats = {seat for seat, _game in history.seats_of(store, child)}
        which.removed |= {each for each in tries(store) if each[0] in seats}
        erasing.Removal.of(store, [child]).carry_out(store)

    def join_or_part(self, store, which):
        if not (people := children.everyone(store))[1:]:
            return False
        one, other = self.chance.sample(people, 2)
        children.separate(store, one) if one.ids[1:] else children.join(store, one, other)
        which.reassigned |= {*one.ids, *other.ids}

    def move_a_game(self, store, which):
        people = children.everyone(store)
        if not (seats := [seat for child in people for seat, _ in history.seats_of(store, child)]):
            return False
        history.move_game(store, seat := self.chance.choice(seats), self.chance.choice(people).id)
        which.reassigned.add(seat)

    def choose_for_the_class(self, store, _which):
        pin.choose(store, "4321")
        settings.HIDDEN_GAMES.write(store, [str(self.day)])
        set_work.give(store, set_work.Who(), set_work.Task(), 1 + int(self.day))

    def leave(self, store, _which):
        membership.leave(store)

    def bring_in_a_backup(self, store, which):
        file = self.folder / f"{which.name}.mathdice"
        if not file.exists():
            return backups.save(store, file)
        erased, in_sight = entries.erased(store), entries.living(store)
        merge(store, file, join=False)
        assert erased <= entries.erased(store)
        assert in_sight - removals.erased_on(store).keys() <= entries.living(store)

    def remove_from_this_computer(self, store, _which):
        with suppress(Problem):
            return classes.remove(store)
        return False


ACTS = [
    *[School.play] * 5,
    *[School.sync] * 5,
    *[School.sync_and_be_cut_off, School.erase, School.remove_for_good] * 2,
    *(School.sign_up_and_play, School.bring_back, School.join_or_part, School.move_a_game),
    *(School.choose_for_the_class, School.leave, School.bring_in_a_backup),
    School.remove_from_this_computer,
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("MATHDICE_SEEDS", "3"))))
def test_no_answer_is_lost_and_no_class_leaks(seed, tmp_path, monkeypatch):
    real = Store._connect

    def unflushed(store):
        (db := real(store)).execute("PRAGMA synchronous = OFF")
        return db

    monkeypatch.setattr(Store, "_connect", unflushed)
    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    with patch("time.time", return_value=BEGAN) as now:
        school = School(tmp_path, Random(seed), now)
        for _turn in range(TURNS):
            school.turn()
        for home in school.homes * 3:  # the third round carries what the second settled
            for which, _home in school.held(home):
                school.join(home, which)
    assert {"remove_for_good", "erase", "sync"} <= school.happened
    for which in school.classes:
        (file,) = which.stick.glob(f"*{encryption.ENDING}")
        encryption.unseal(file, plain := tmp_path / f"stick of {which.name}", which.ours.key)
        homes = [its for home in school.homes for c, its in school.held(home) if c is which]
        with Store(plain) as stick:
            kept = tries(stick)
            assert len(which.given - which.removed) >= 8, "this seed has too little to lose"
            assert which.given - which.removed <= kept <= which.given
            assert rows(stick) <= which.rows
            owners = dict(stick.run("SELECT id, child FROM seats"))
            for seat, _step, _id in kept & which.removed:
                assert which.reassigned & {seat, owners[seat]}
            assert {owners[seat] for seat, *_rest in kept} <= entries.read(stick).keys()
            for home in homes:
                with Store.open(home) as store:
                    assert everything(store) == everything(stick)
