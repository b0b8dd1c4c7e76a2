"""Every bad file of every kind gets a quick and clear refusal, with little memory to do it in."""

import multiprocessing
import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from hotstove.errors import BadInput
from tests.reliability.bad_files import KINDS, MB, make_season, spoilings
from tests.reliability.copies import start

ROOM, SECONDS = 400 * MB, 3  # Beyond what the program itself takes, and of the processor's time.


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    folder = tmp_path_factory.mktemp("season")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOTSTOVE_DATA", str(folder))
        make_season(folder)
    return folder


def verdict(kind, path):
    """What is wrong with the way in which the file is met, or nothing."""
    began = time.process_time()
    try:
        kind.read(path)
        return "it was accepted"
    except BadInput as error:
        said, took = str(error), time.process_time() - began
    except Exception as error:
        return repr(error)[:200]
    if took > SECONDS:
        return f"it took {took:.1f} s"
    clear = path.stem in said and len(said.partition("\n")[0]) < 1000 and len(said) < MB
    return "" if clear else f"it said, in {len(said)} letters: {said[:200]}"


def meet_them_all(name, data, pipe):
    import resource

    kind = KINDS[name]
    path = data / kind.place
    path.parent.mkdir(parents=True, exist_ok=True)
    sound = kind.sound() if kind.sound else path.read_bytes()
    path.write_bytes(sound)
    kind.read(path)  # Or else the rest would prove nothing.
    most, faults = resource.getrlimit(resource.RLIMIT_AS)[1], {}
    for how, spoilt in spoilings(kind, sound):
        path.unlink(missing_ok=True)
        spoilt(path) if callable(spoilt) else path.write_bytes(spoilt)
        pages = int(Path("/proc/self/statm").read_text().split()[0])
        resource.setrlimit(resource.RLIMIT_AS, (pages * os.sysconf("SC_PAGESIZE") + ROOM, most))
        faults[how] = verdict(kind, path)
        print(name, how, faults[how], round(time.process_time(), 1), flush=True)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    path.unlink(missing_ok=True)
    pipe.send({how: fault for how, fault in faults.items() if fault})


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the cap")
@pytest.mark.parametrize("name", KINDS)
def test_a_bad_file_is_refused(name, data_folder, request):
    if KINDS[name].sound is None:
        shutil.copytree(request.getfixturevalue("season"), data_folder)
    ours, theirs = multiprocessing.Pipe()
    child = start(meet_them_all, name, data_folder, theirs)
    theirs.close()
    try:
        assert ours.poll(200), "it hangs"
        assert ours.recv() == {}
    finally:
        child.kill()
        child.join()
        ours.close()
