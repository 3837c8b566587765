import struct
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from game.level import Entry, LevelError, Pack
from game.level.zips import LARGEST_PACK, MOST_LEVELS
from tests.level.test_reading import mutated


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def folder(path, files):
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.fixture(params=["folder", "zip"])
def make_pack(request, tmp_path):
    if request.param == "zip":
        return lambda files: Pack(zipped(tmp_path / "Deep wood.ZIP", files))
    return lambda files: Pack(folder(tmp_path / "Deep wood", files))


def stems(pack):
    return [entry.path.stem for entry in pack.entries]


def test_a_pack_has_its_folders_name_and_a_persons_order(make_pack):
    order = ["1-a", "02-b", "10-c", "apple", "Éclair", "oak", "oak-2", "oak-10", "Zebra"]
    pack = make_pack({f"{stem}.json": "{}" for stem in sorted(order)})
    assert (pack.name, stems(pack), pack.problem) == ("Deep wood", order, "")


def test_only_levels_are_listed(make_pack):
    others = ["__MACOSX/top/a.json", "top/._a.json", ".git/b.json", "level.schema.json", "READ.md"]
    assert stems(make_pack(dict.fromkeys(["top/a.JSON", *others], "{}"))) == ["a"]


def test_next_passes_over_a_bad_level_and_stops_at_the_packs_end(make_pack):
    big = "{}" + " " * 1_000_000
    pack = make_pack({"1.json": "{}", "2.json": "{", "3.json": big, "4.json": "{}"})
    first, broken, too_big, last = pack.entries
    assert (first.following, last.following, Entry(first.path).following) == (last, None, None)
    assert "line 1" in broken.problems()[0]
    assert "1 MB" in too_big.problems()[0]
    assert first.file == (None if pack.is_zip else pack.path / "1.json")


@pytest.mark.parametrize("own_code_page", [[], ["cp850"], ["cp932"], ["cp65001"]])
@pytest.mark.parametrize(("encoding", "written"), [("utf-8", "fore\u0302t"), ("cp850", "forêt")])
def test_names_that_are_not_ascii_read_as_macos_and_windows_write_them(
    tmp_path, monkeypatch, encoding, written, own_code_page
):
    monkeypatch.setattr("game.level.zips.OWN_CODE_PAGE", own_code_page)
    raw = written.encode(encoding)
    path = zipped(tmp_path / "a.zip", {f"top\\{'Q' * len(raw)}.json": "{}"})
    path.write_bytes(path.read_bytes().replace(b"Q" * len(raw), raw))
    assert Pack(path).entries[0].load().name == "forêt"


@pytest.mark.parametrize("beside", [{}, {"a.json": "{}"}])
def test_a_zip_inside_a_pack_is_read_like_a_folder(make_pack, tmp_path, beside):
    inner = zipped(tmp_path / "inner", {"2.json": "{}", "1.json": "{}"}).read_bytes()
    photos = zipped(tmp_path / "photos", {"cat.jpg": ""}).read_bytes()
    pack = make_pack(beside | {"Wood.zip": inner, "Photos.zip": photos})
    assert [entry.load().name for entry in pack.entries] == [*"a" * len(beside), "1", "2"]


def test_an_inner_zip_that_cannot_be_read_is_named_with_its_cause(make_pack, tmp_path):
    nested = zipped(tmp_path / "nested", {"Deep.zip": "PK"}).read_bytes()
    deep, torn = make_pack({"Nest.zip": nested, "Torn.zip": "PK"}).entries
    assert (deep.path.name, torn.path.name) == ("Deep.zip", "Torn.zip")
    assert "unzip it first" in deep.problems()[0]
    assert "damaged" in torn.problems()[0]


def test_inner_zips_are_no_longer_unpacked_once_the_pack_is_full(make_pack, tmp_path):
    large = zipped(tmp_path / "large", {f"{n}.json": bytes(1_000_000) for n in range(15)})
    pack = make_pack({f"{n}.zip": large.read_bytes() for n in range(50)})
    assert len(pack.entries) == 2 * 15 + 48
    assert "over 20 MB" in pack.entries[-1].problems()[0]


def test_no_name_in_a_zip_leads_out_of_it(tmp_path):
    names = ["../../a.json", "/etc/b.json", "C:\\c.json", "..\\d.json"]
    pack = Pack(zipped(tmp_path / "a.zip", dict.fromkeys(names, "{}")))
    assert len(pack.entries) == len(names)
    assert all(pack.path in e.path.parents and ".." not in e.path.parts for e in pack.entries)


def patched(path, offset, value):
    """Change a field of the first file's line in the zip's directory."""
    content = zipped(path, {"a.json": " " * 5_000_000}).read_bytes()
    at = content.rindex(b"PK\x01\x02") + offset
    path.write_bytes(content[:at] + value + content[at + len(value) :])


REFUSED = {
    "can't read": lambda path: None,
    "damaged": lambda path: path.write_text("{}"),
    "zip is damaged": lambda path: patched(path, 24, struct.pack("<I", 2)),  # it lies about size
    "password": lambda path: patched(path, 8, b"\x01"),
    "unusual method": lambda path: zipped(path, {"a.json": "{}"}, ZIP_BZIP2),
    "no .json levels": lambda path: zipped(path, {"read me.txt": ""}),
    "2,000 at most": lambda path: zipped(path, {f"{n}.json": "" for n in range(MOST_LEVELS + 1)}),
    "levels come to over 20 MB": lambda path: zipped(path, {"a.json": bytes(LARGEST_PACK + 1)}),
    "zip is over 20 MB": lambda path: path.write_bytes(bytes(LARGEST_PACK + 1)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_zip_is_refused_by_name_with_its_cause(tmp_path, cause):
    REFUSED[cause](tmp_path / "gift.zip")
    pack = Pack(tmp_path / "gift.zip")
    assert (pack.entries, cause in pack.problem) == ([], True)
    with pytest.raises(LevelError, match=r"gift\.zip: "):
        pack.first_playable()


def test_a_mutated_zip_gives_its_true_levels_or_is_refused(tmp_path):
    levels = {"é/1.json": b'{"map": ["ffff"]}', "é/2.json": b'{"lives": 5}'}
    path, random, refusals = zipped(tmp_path / "a.zip", levels), Random(1), 0
    original = path.read_bytes()
    for _ in range(500):
        path.write_bytes(mutated(original, random))
        pack = Pack(path)
        assert bool(pack.problem) != bool(pack.entries)
        assert {entry.read() for entry in pack.entries} <= set(levels.values())
        refusals += bool(pack.problem)
    assert 0 < refusals < 500
