"""The harness must notice what the other tests rely on it to notice."""

import signal

import pytest


def test_a_gtk_warning_fails_the_test(session):
    session.set_gtk_settings(no_such_setting=1)
    session.start()
    with pytest.raises(AssertionError, match="Gtk-WARNING"):
        session.close()


def test_a_crash_fails_the_test(session):
    app = session.start()
    app.process.send_signal(signal.SIGSEGV)
    app.wait_for_exit()
    with pytest.raises(AssertionError, match="SIGSEGV"):
        session.close()
