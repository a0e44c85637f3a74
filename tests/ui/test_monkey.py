"""Someone who clicks everything and leans on the keys."""

import os
from collections import Counter
from datetime import date
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QDialog

from mathdice.engine.sums import read_answer
from mathdice.games import GAMES
from mathdice.play import demo
from mathdice.progress import children, pin
from mathdice.ui.playing import play_screen

SEED = int(os.environ.get("MATHDICE_SEED", "1"))
PRESSES = int(os.environ.get("MATHDICE_PRESSES", "6000"))
KEYS = "1234561234567890-\n\n\n\n\n\n\b \t←→↑↓aZ"
OWN_DIALOG = ("Save", "Print", "Open a file", "Bring one in", "Move it", "Sync with")


def test_random_clicks_and_keys_lose_nothing_and_lead_nowhere_dead(app, monkeypatch):
    chance, visited, confirmed = Random(SEED), Counter(), 0
    monkeypatch.setattr(play_screen, "PAUSE_SECONDS", 10**4)  # so that the seed alone decides
    monkeypatch.setattr("mathdice.play.sitting.Random", lambda: Random(chance.random()))
    children.find_or_add(app.store, ["Fox", "<b>Owl</b>"])
    app.router.home()
    # Painting has tests of its own, and would be most of this one's time.
    app.window.setUpdatesEnabled(False)
    for step in range(PRESSES):
        screen = app.screen
        visited[type(screen).__name__] += 1
        buttons = [each for each in app.shown(QAbstractButton) if each.isEnabled()]
        assert buttons, "a dead end"
        table = screen if isinstance(screen, play_screen.PlayScreen) else None
        before = table and table.sitting.match
        child = table and app.answering and table.sitting.player.child
        roll = chance.random()
        if table and app.answering and roll < 0.25:
            right = before.question.sum.wanted
            field = table.sum_card.field.text()
            app.type("\n" if read_answer(field) == right else "\b" * len(field) + str(right))
        elif roll < (0.2 if table else 0.7):
            button = chance.choice(buttons)
            leaves = table and button is table.back and chance.random() < 0.9
            if not leaves and not button.accessibleName().startswith(OWN_DIALOG):
                app.click(button, double=chance.random() < 0.3 and button is not screen.main)
        elif (roll < 0.72 and table is None) or roll > 0.98:
            app.click_at(QPoint(chance.randrange(1, 1024), chance.randrange(1, 600)))
        elif roll > 0.975:
            app.key(chance.choice([Qt.Key.Key_F1, Qt.Key.Key_F2, Qt.Key.Key_Escape]))
        else:
            app.type(chance.choice(KEYS))
        if child:
            after = table.sitting.match
            moved_on = after.questions != before.questions or after.seat != before.seat
            took_back = after.faces_rolled < before.faces_rolled
            confirmed += after.misses > before.misses or (moved_on and not took_back)
        if step % 400 == 0 or (step < PRESSES / 4 and (app.at("Table") or app.at("Sea"))):
            app.router.start_over()  # or it would seldom meet the screens before the table
        if step % 800 == 400:  # house rules are three presses deep, and a long game never ends
            app.start(chance.choice(["plus-minus", "treasure", "threes-away"]), rounds=1)
            if step % 1600 == 400:
                app.router.set_up(chance.choice(list(GAMES.values())))
        if step % 200 == 0:
            app.picture()
    assert app.store.value("SELECT count(*) FROM tries") == confirmed > PRESSES / 45
    assert {"Home", "NewPlayer", "MyPage", "Island", "Together", "Unlock"} <= visited.keys()
    assert {"SetUp", "Table", "Sea", "Rules", "Winner"} <= visited.keys()
    app.store.check()


def test_random_presses_under_grown_ups_remove_no_answer(app):
    chance, visited, count = Random(SEED), set(), "SELECT count(*) FROM tries"
    demo.fill(app.store, 10, 3, date.today())
    pin.choose(app.store, "1234")
    answers = app.store.value(count)
    app.window.setUpdatesEnabled(False)
    for step in range(PRESSES // 15):
        if step % 30 == 0 or app.at("Home"):
            app.router.class_page()
            app.wait_for_work()
        visited.add(type(app.screen).__name__)
        buttons = [each for each in app.controls() if each.isEnabled()]
        assert buttons, "a dead end"
        if chance.random() < 0.8:
            app.click(chance.choice(buttons))
        else:
            app.type(chance.choice(KEYS))
        for dialog in filter(QDialog.isVisible, app.window.findChildren(QDialog)):
            dialog.reject()
            app.window.activateWindow()
        if step % 20 == 0:
            app.picture()
    assert {"ClassWeek", "ClassGrowth", "SetWork", "Pupils", "Data", "ChildPage"} <= visited
    assert app.store.value(count) >= answers
    app.store.check()
