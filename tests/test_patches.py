"""Each patch still takes hold in this version of Streamlit."""

import asyncio
import gzip

import pytest
import requests
from streamlit import net_util
from streamlit.runtime import runtime, runtime_util
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.media_file_storage import MediaFileStorageError
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from benchmarks import client, files
from ui.serving import patches

FASTEST = 4
"""What byte 8 of a gzip stream says of level 1 (RFC 1952)."""


def test_streamlit_is_kept_from_looking_up_this_computers_addresses(monkeypatch):
    for look_up in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, look_up, lambda: "asked")  # fails if Streamlit renames it
    patches.apply()
    assert (net_util.get_external_ip(), net_util.get_internal_ip()) == (None, None)


def test_a_built_download_outlives_other_visitors_runs_but_not_for_ever(monkeypatch):
    patches.apply()
    storage = MemoryMediaFileStorage("/media")
    manager = MediaFileManager(storage)
    url = manager.execute_deferred(manager.add_deferred(lambda: b"x", "text/csv", "1"))
    name = url.rpartition("/")[2]
    for _ in range(5):
        manager.remove_orphaned_files()
    assert storage.get_file(name).content == b"x"
    monkeypatch.setattr(patches, "DOWNLOAD_GRACE", 0)
    for _ in range(2):
        manager.remove_orphaned_files()
    with pytest.raises(MediaFileStorageError):
        storage.get_file(name)


def test_streamlits_loop_reads_the_flush_interval_that_is_patched():
    patches.apply()
    assert "MESSAGE_FLUSH_INTERVAL_SECS" in runtime.Runtime._loop_coroutine.__code__.co_names
    assert runtime.MESSAGE_FLUSH_INTERVAL_SECS > runtime_util.MESSAGE_FLUSH_INTERVAL_SECS


def test_streamlit_keeps_no_copy_of_an_upload(server):
    async def held_after_an_upload():
        async with client.visit(server.url) as visitor:
            file = files.csv(1_000, 3)
            await visitor.upload(file)
            visitor.check(file)
            return visitor.http.get(
                f"{server.url}/_stcore/metrics?families=cache_memory_bytes"
            ).text

    metrics = asyncio.run(held_after_an_upload())
    assert "cache_memory_bytes" in metrics
    assert "UploadedFileManager" not in metrics


def test_responses_are_packed_at_the_fastest_level(server):
    with requests.Session() as http:
        http.trust_env = False
        packed = http.get(f"{server.url}/practice", stream=True).raw.read()
    assert gzip.decompress(packed)
    assert packed[8] == FASTEST
